// Paints a figure from each pixel's distance to its edge, which is below 0 inside. Distances are in
// pixels, and colours premultiplied.
in vec2 point;
flat in vec4 figure_shape;
flat in vec4 figure_sizes;
flat in vec4 figure_color;
flat in vec4 figure_fill;

uniform sampler2D picture;

out vec4 pixel;

float saturate(float value)
{
    return clamp(value, 0.0, 1.0);
}

float box_distance(vec2 half_size, float radius)
{
    vec2 outside = abs(point) - half_size;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - radius;
}

float triangle_distance(vec4 normals, float inradius)
{
    return max(point.y, max(dot(point, normals.xy), dot(point, normals.zw))) - inradius;
}

float arc_distance(vec2 end, float radius, float from_centre)
{
    vec2 upper = vec2(point.x, abs(point.y));
    return upper.x >= end.x * from_centre ? abs(from_centre - radius) : length(upper - end * radius);
}

// The angle from +x, ignoring its sign. This and `direction` cost a third of the built-in ones.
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
float star_distance(vec2 side, float tips_a_radian, float tip_angle, float radius, float from_centre)
{
    float tips = unsigned_angle(point) * tips_a_radian;
    vec2 from_tip = direction(abs(tips - roundEven(tips)) * tip_angle) * from_centre - vec2(radius, 0.0);
    float apart = length(from_tip - side * saturate(dot(from_tip, side) / dot(side, side)));
    return from_tip.x * side.y > from_tip.y * side.x ? apart : -apart;
}

float edge_distance(float kind, vec4 shape, float radius)
{
    float result = box_distance(shape.xy, radius);
#if HAS(TRIANGLE)
    result = IS(kind, TRIANGLE) ? triangle_distance(shape, radius) : result;
#endif
#if HAS(STAR)
    result = IS(kind, STAR) ? star_distance(shape.xy, shape.z, shape.w, radius, length(point)) : result;
#endif
#if HAS(ARC)
    result = IS(kind, ARC) ? arc_distance(shape.xy, radius, length(point)) : result;
#endif
    return result;
}

float glyph_coverage(float contrast)
{
    return saturate((textureLod(picture, point, 0.0).r - 0.5) * contrast + 0.5);
}

void main()
{
#if KINDS == FLAT
    pixel = figure_fill;
#elif KINDS == IMAGE
    pixel = figure_fill * textureLod(picture, clamp(point, figure_shape.xy, figure_shape.zw), 0.0);
#elif KINDS == GLYPH
    pixel = figure_fill * glyph_coverage(figure_sizes.x);
#else
    float kind = figure_sizes.y;
    float from_edge = edge_distance(kind, figure_shape, figure_sizes.x);
    float from_outline = abs(from_edge) - figure_sizes.z;
    float halo = saturate(1.0 - from_outline * figure_sizes.w);
    float outline = max(saturate(0.5 - from_outline), halo * halo * HALO);
    float inside = saturate(0.5 - from_edge);
#if HAS(GLYPH)
    inside = IS(kind, GLYPH) ? glyph_coverage(figure_sizes.x) : inside;
#endif
    pixel = figure_color * outline + figure_fill * (inside * (1.0 - figure_color.a * outline));
#endif
}
