in vec2 place;
in vec4 shade;
in vec4 extra; // The height, the land's brightness, and what paint adds to its shares.

uniform sampler2D first;
uniform sampler2D second;
uniform sampler2D third;

out vec4 pixel;

const float BUMP = 1.6;

vec4 fogged(vec3 color)
{
    return vec4(mix(color, FOG_COLOR, shade.a), 1.0);
}

void main()
{
    vec4 texel = texture(first, place);
#if defined(LIT)
    vec3 normal = normalize(gl_FrontFacing ? shade.xyz : -shade.xyz);
    pixel = fogged(texel.rgb * COLOR.rgb * light_on(normal) + GLOW.rgb * GLOW.a);
#elif defined(LAND)
    // Brightness stands for height, so its slope tilts the normal.
    vec2 slope = texel.g - vec2(texture(first, place + vec2(0.008, 0.0)).g,
                                texture(first, place + vec2(0.0, 0.008)).g);
    vec3 normal = normalize(shade.xyz + BUMP * vec3(slope.x, 0.0, slope.y));
    vec2 shares = clamp(land_shares(extra.x + texel.g - MEAN(0).g, normal.y) + extra.zw, 0.0, 1.0);
    vec2 wall = vec2(place.x + place.y, extra.x * TILE);
    vec3 steep = texture(second, shade.y > 0.92 ? place : wall).rgb; // Only paint puts it on the flat.
    vec3 color = mix(mix(texel.rgb, steep, shares.x), texture(third, place).rgb, shares.y);
    pixel = fogged(color * COLOR.rgb * light_on(normal) * extra.y);
#elif defined(PLAIN_LAND)
    pixel = fogged(shade.rgb * texel.g);
#elif defined(UNLIT)
    pixel = vec4(texel.rgb * COLOR.rgb, 1.0);
#else
    vec4 veil = mix(texel, texture(second, place), BLEND) * vec4(COLOR.rgb, 1.0) * COLOR.a;
    pixel = shade + veil * (1.0 - shade.a);
#endif
}
