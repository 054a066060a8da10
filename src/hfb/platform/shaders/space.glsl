// Comes before both stages of the 3D shaders.
vec4 premultiplied(vec3 color, float opacity)
{
    return vec4(color * opacity, opacity);
}
