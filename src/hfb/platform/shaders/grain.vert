layout(location = 0) in vec3 position;
layout(location = 1) in float radius;
layout(location = 2) in vec4 color; // Bytes from the lowest: ABGR.

uniform mat4 to_clip;

flat out vec4 shade;

void main()
{
    gl_Position = to_clip * vec4(position, 1.0);
    gl_PointSize = max(2.0 * radius * FOCAL / gl_Position.w, 1.5);
    shade = vec4(mix(color.wzy, FOG_COLOR, fog_at(gl_Position.w)), 1.0) * color.x;
}
