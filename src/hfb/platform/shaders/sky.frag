in vec3 sight;

uniform vec4 above;
uniform vec4 horizon; // And the scene's opacity.
uniform vec4 below;

out vec4 pixel;

const float BAND = 0.5; // The sine of the angle over which the horizon's colour dies away.

void main()
{
    float rise = normalize(sight).y;
    float glow = max(1.0 - abs(rise) / BAND, 0.0);
    pixel = premultiplied(mix(rise > 0.0 ? above.rgb : below.rgb, horizon.rgb, glow * glow), horizon.a);
}
