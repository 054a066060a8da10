flat in vec4 shade;

out vec4 pixel;

void main()
{
    vec2 out_from_centre = 2.0 * gl_PointCoord - 1.0;
    float inside = 1.0 - dot(out_from_centre, out_from_centre);
#ifdef BALLS
    if (inside < 0.0) {
        discard;
    }
    pixel = vec4(shade.rgb * (0.75 + 0.3 * inside - 0.22 * out_from_centre.y), 1.0);
#else
    inside = max(inside, 0.0);
    pixel = shade * inside * inside;
#endif
}
