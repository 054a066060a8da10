// One instance is one hfb_primitive, drawn as two triangles.
layout(location = 0) in vec4 first_corners;
layout(location = 1) in vec4 last_corners;
layout(location = 2) in vec4 frame; // Origin and axis.
layout(location = 3) in vec4 shape;
layout(location = 4) in vec4 sizes; // Radius, kind, half width and glow.
layout(location = 5) in vec4 color; // Bytes from the lowest: ABGR.
layout(location = 6) in vec4 fill;

uniform vec4 scale; // Clip space to a pixel, and texture space to a texel.

LINEAR out vec4 place; // A point in the figure's frame or in its texture, then two of its lengths.
LINEAR out vec4 pen;   // Radius, form, half width and 1 / glow.
LINEAR out vec4 line_color;
LINEAR out vec4 fill_color;

vec4 premultiplied(vec4 abgr)
{
    return vec4(abgr.wzy * abgr.x, abgr.x);
}

// The greater of two distances is their mean plus half their difference, so a triangle's sides
// can take the place of a box's slabs.
vec4 triangle_slabs(vec2 point)
{
    float left = dot(point, shape.xy);
    float right = dot(point, shape.zw);
    return vec4((left - right) / 2.0, 0.0, sizes.x - (left + right) / 2.0, sizes.x - point.y);
}

void main()
{
    // The corners come in the order 0 1 2, 0 2 3.
    bool right = gl_VertexID == 1 || gl_VertexID == 2 || gl_VertexID == 4;
    bool bottom = gl_VertexID == 2 || gl_VertexID >= 4;
    vec2 corner = bottom ? (right ? last_corners.xy : last_corners.zw)
                         : (right ? first_corners.zw : first_corners.xy);
    gl_Position = vec4(corner * scale.xy + vec2(-1.0, 1.0), 0.0, 1.0);

    vec2 offset = corner - frame.xy;
    place = vec4(dot(offset, frame.zw), offset.y * frame.z - offset.x * frame.w, shape.xy);
    pen = vec4(sizes.x, FORM_SLABS, sizes.z, 1.0 / max(sizes.w, 1e-3));
    line_color = premultiplied(color);
    fill_color = premultiplied(fill);

    int kind = int(sizes.y) & KINDS;
    if (kind <= LIGHT) {
        gl_Position.z = clamp(shape.z + shape.w * place.x, -1.0, 1.0);
    }
    if (kind == FLAT) {
        place = vec4(0.0, 0.0, 1.0, 1.0); // Well inside a box.
    } else if (kind == LIGHT) {
        // All halo, at full strength in the middle. With no alpha it hides nothing, so it adds.
        pen.w = 1.0 / (sizes.w - sizes.z);
        float middle = sizes.w * pen.w;
        line_color = vec4(line_color.rgb / (middle * middle * HALO), 0.0);
    } else if (kind == TRIANGLE) {
        place = triangle_slabs(place.xy);
        pen.x = 0.0;
    } else if (kind == STAR) {
        pen.y = shape.z / (2.0 * PI);
    } else if (kind == ARC) {
        pen.y = FORM_ARC;
    } else if (kind == GLYPH || kind == IMAGE) {
        place.xy = vec2(right ? shape.z : shape.x, bottom ? shape.w : shape.y) * scale.zw;
        pen.y = FORM_GLYPH;
    }
#if KINDS == IMAGE
    // The centres of the outermost texels, so that a tile never shows its neighbour.
    pen = vec4(min(shape.xy, shape.zw) + 0.5, max(shape.xy, shape.zw) - 0.5) * scale.zwzw;
#endif
}
