// Paints a figure from each pixel's distance to its edge, which is below 0 inside. Distances are in
// pixels, and colours premultiplied.
LINEAR in vec4 place;
LINEAR in vec4 pen;
LINEAR in vec4 line_color;
LINEAR in vec4 fill_color;

uniform sampler2D picture;

out vec4 pixel;

float saturate(float value)
{
    return clamp(value, 0.0, 1.0);
}

// To `radius` around the crossing of two slabs: a box, a line, a circle or a triangle.
float slabs_distance(vec2 point, vec2 half_size, float radius)
{
    vec2 outside = abs(point) - half_size;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

float arc_distance(vec2 point, vec2 end, float radius)
{
    vec2 upper = vec2(point.x, abs(point.y));
    float from_centre = length(point);
    return upper.x >= end.x * from_centre ? abs(from_centre - radius) : length(upper - end * radius);
}

// The angle from +x, ignoring its sign. This and `direction` are cheaper than the built-in ones.
float unsigned_angle(vec2 v)
{
    vec2 size = abs(v);
    float t = (size.y - size.x) / (size.y + size.x + 1e-6);
    float t2 = t * t;
    float angle = PI / 4.0 + t * (0.9992138 + t2 * (-0.3211750 + t2 * (0.1462645 - t2 * 0.0389865)));
    return v.x < 0.0 ? PI - angle : angle;
}

// For angles up to a quarter turn.
vec2 direction(float angle)
{
    float a2 = angle * angle;
    return vec2(1.0 + a2 * (-0.4999356 + a2 * (0.0415070 - a2 * 0.0012757)),
                angle * (0.9996967 + a2 * (-0.1656731 + a2 * 0.0075144)));
}

// Every side is a mirror image of the first, so fold the point onto that one.
float star_distance(vec2 point, vec2 side, float radius, float tips_a_radian)
{
    float tips = unsigned_angle(point) * tips_a_radian;
    vec2 folded = direction(abs(tips - roundEven(tips)) / tips_a_radian) * length(point);
    vec2 from_tip = folded - vec2(radius, 0.0);
    float apart = length(from_tip - side * saturate(dot(from_tip, side) / dot(side, side)));
    return from_tip.x * side.y > from_tip.y * side.x ? apart : -apart;
}

float edge_distance(float radius, float form)
{
    float result = slabs_distance(place.xy, place.zw, radius);
#if HAS(STAR)
    result = form > 0.0 ? star_distance(place.xy, place.zw, radius, form) : result;
#endif
#if HAS(ARC)
    result = abs(form - FORM_ARC) < 0.5 ? arc_distance(place.xy, place.zw, radius) : result;
#endif
    return result;
}

float glyph_coverage(float contrast)
{
    return saturate((textureLod(picture, place.xy, 0.0).r - 0.5) * contrast + 0.5);
}

void main()
{
#if KINDS == FLAT
    pixel = fill_color;
#elif KINDS == IMAGE
    pixel = fill_color * textureLod(picture, clamp(place.xy, pen.xy, pen.zw), 0.0);
#elif KINDS == GLYPH
    pixel = fill_color * glyph_coverage(pen.x);
#else
    float from_edge = edge_distance(pen.x, pen.y);
    float from_outline = abs(from_edge) - pen.z;
    float halo = saturate(1.0 - from_outline * pen.w);
    float outline = max(saturate(0.5 - from_outline), halo * halo * HALO);
    float inside = saturate(0.5 - from_edge);
#if HAS(GLYPH)
    inside = pen.y < FORM_GLYPH + 0.5 ? glyph_coverage(pen.x) : inside;
#endif
    pixel = line_color * outline + fill_color * (inside * (1.0 - line_color.a * outline));
#endif
}
