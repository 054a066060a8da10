// Comes before both stages of the shaders of surfaces and grains.
uniform vec4 scene[4];
#define LIGHT scene[0].xyz
#define AMBIENT scene[0].w
#define EYE scene[1].xyz
#define FOCAL scene[1].w
#define FOG_COLOR scene[2].rgb

uniform vec4 paint[6];
#define COLOR paint[0]
#define GLOW paint[1]
#define BLEND paint[2].x
#define LOW_LEVEL paint[2].y
#define MEAN(texture) paint[3 + texture].rgb

const float TILE = 0.25; // Repeats of a land texture to a unit of length.

float fog_at(float ahead)
{
    return clamp((ahead - scene[3].x) * scene[3].y, 0.0, 1.0);
}

// A warm sun under a cool sky.
vec3 light_on(vec3 normal)
{
    float sun = max(dot(normal, LIGHT), 0.0) * (1.35 - AMBIENT);
    return vec3(0.88, 0.95, 1.15) * AMBIENT * (0.85 + 0.15 * normal.y) + vec3(1.05, 0.98, 0.86) * sun;
}

// The shares of the steep and the low textures, before they are held to 0..1.
vec2 land_shares(float height, float upward)
{
    return vec2((0.86 - upward) * 8.0, (LOW_LEVEL - height) * 4.0 + 0.5);
}
