// One instance is one hfb_primitive, drawn as a fan of four corners.
layout(location = 0) in vec4 first_corners;
layout(location = 1) in vec4 last_corners;
layout(location = 2) in vec4 frame; // Origin and axis.
layout(location = 3) in vec4 shape;
layout(location = 4) in vec4 sizes; // Radius, kind, half width and glow.
layout(location = 5) in vec4 color; // Bytes from the lowest: ABGR.
layout(location = 6) in vec4 fill;

uniform vec4 scale; // Clip space to a pixel, and texture space to a texel.

out vec2 point; // In the figure's own frame, or in texture space.
flat out vec4 figure_shape;
flat out vec4 figure_sizes; // With 1 / glow in place of glow.
flat out vec4 figure_color;
flat out vec4 figure_fill;

vec4 premultiplied(vec4 abgr)
{
    return vec4(abgr.wzy * abgr.x, abgr.x);
}

void main()
{
    bool right = gl_VertexID == 1 || gl_VertexID == 2;
    bool bottom = gl_VertexID >= 2;
    vec2 corner = bottom ? (right ? last_corners.xy : last_corners.zw)
                         : (right ? first_corners.zw : first_corners.xy);
    gl_Position = vec4(corner * scale.xy + vec2(-1.0, 1.0), 0.0, 1.0);

    vec2 offset = corner - frame.xy;
    point = vec2(dot(offset, frame.zw), offset.y * frame.z - offset.x * frame.w);
    figure_shape = shape;
    figure_sizes = vec4(sizes.xyz, 1.0 / max(sizes.w, 1e-3));
    figure_color = premultiplied(color);
    figure_fill = premultiplied(fill);

    float kind = sizes.y;
#if HAS(FLAT)
    if (kind == float(FLAT)) {
        // To the other programs this is the middle of a large circle.
        point = vec2(0.0);
        figure_shape = vec4(0.0);
        figure_sizes = vec4(100.0, float(BOX), 0.0, 1.0);
    }
#endif
#if HAS(LIGHT)
    if (kind == float(LIGHT)) {
        // All halo. With no alpha it hides nothing, so it adds.
        figure_color = vec4(figure_color.rgb / HALO, 0.0);
    }
#endif
#if HAS(STAR)
    if (kind == float(STAR)) {
        figure_shape.zw = vec2(shape.z / (2.0 * PI), 2.0 * PI / shape.z);
    }
#endif
#if HAS(GLYPH | IMAGE)
    if (kind >= float(GLYPH)) {
        point = vec2(right ? shape.z : shape.x, bottom ? shape.w : shape.y) * scale.zw;
        // The centres of the outermost texels, so that a tile never shows its neighbour.
        figure_shape = vec4(min(shape.xy, shape.zw) + 0.5, max(shape.xy, shape.zw) - 0.5) * scale.zwzw;
    }
#endif
}
