// One instance is one hfb_solid. Faces are flat, so they are lit here.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 origin;
layout(location = 3) in mat3 axes;
layout(location = 6) in vec4 color; // Bytes from the lowest: ABGR.

uniform mat4 to_clip;
uniform vec4 light;     // Its direction, and the ambient share.
uniform vec4 fog_range; // Where it starts, and 1 / its length.

out vec4 shade; // The lit colour, and the depth into the fog.

void main()
{
    gl_Position = to_clip * vec4(origin + axes * position, 1.0);
    // Cofactors keep a normal square to its face however the axes stretch.
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    float facing = max(dot(normalize(cofactors * normal), light.xyz), 0.0);
    shade = vec4(color.wzy * mix(light.w, 1.0, facing), (gl_Position.w - fog_range.x) * fog_range.y);
}
