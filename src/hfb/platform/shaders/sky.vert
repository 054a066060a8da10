// One triangle over the whole frame.
uniform vec4 middle; // The line of sight through the frame's middle, and from there to its edges.
uniform vec4 to_right;
uniform vec4 to_top;

out vec3 sight;

void main()
{
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
    sight = middle.xyz + to_right.xyz * corner.x + to_top.xyz * corner.y;
}
