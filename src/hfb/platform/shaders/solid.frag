in vec4 shade;

uniform vec4 fog_color; // And the scene's opacity.

out vec4 pixel;

void main()
{
    pixel = premultiplied(mix(shade.rgb, fog_color.rgb, clamp(shade.a, 0.0, 1.0)), fog_color.a);
}
