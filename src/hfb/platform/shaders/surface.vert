layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

uniform mat4 to_clip;
uniform vec4 shape[4]; // The axes, beside the waves' height, number and phase; then the origin.

out vec2 place;  // On the texture.
out vec4 shade;  // By shading: a normal or a colour, and the fog.
out vec4 extra;

// What paint adds to the land's shares. It overshoots, to outweigh bumps.
vec2 paint_over(vec2 shares)
{
    vec3 ninths = mod(floor((uv.y + 0.5) / vec3(1.0, 10.0, 100.0)), 10.0);
    float painted = ninths.x + ninths.y + ninths.z;
    vec2 wanted = ninths.yz / max(painted, 1.0) * 3.0 - 1.0;
    return min(painted, 1.0) * (mix(clamp(shares, -1.0, 2.0), wanted, painted / 9.0) - shares);
}

void main()
{
    mat3 axes = mat3(shape[0].xyz, shape[1].xyz, shape[2].xyz);
#if defined(LAND) || defined(PLAIN_LAND)
    vec3 point = shape[3].xyz + axes * position;
    vec3 facing = normal;
#else
    float wave = shape[0].w * sin(6.283185 * uv.y * shape[1].w + shape[2].w);
    // Cofactors keep a normal square to its face however the axes stretch.
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 facing = normalize(cofactors * normal);
    vec3 point = shape[3].xyz + axes * position + facing * wave;
#endif
    gl_Position = to_clip * vec4(point, 1.0);
    place = uv;
    shade = vec4(facing, fog_at(gl_Position.w));
    extra = vec4(point.y, uv.x, 0.0, 0.0);
#if defined(LAND)
    extra.zw = paint_over(land_shares(point.y, facing.y));
    place = point.xz * TILE;
#elif defined(PLAIN_LAND)
    vec2 shares = land_shares(point.y, facing.y);
    shares = clamp(shares + paint_over(shares), 0.0, 1.0);
    vec3 color = mix(mix(MEAN(0), MEAN(1), shares.x), MEAN(2), shares.y);
    shade.rgb = color / MEAN(0).g * COLOR.rgb * light_on(facing) * uv.x;
    place = point.xz * TILE;
#elif defined(VEIL)
    float rim = 1.0 - abs(dot(facing, normalize(EYE - point)));
    shade = vec4(GLOW.rgb, 1.0) * GLOW.a * rim * rim;
#endif
}
