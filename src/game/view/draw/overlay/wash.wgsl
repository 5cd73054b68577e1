// Closed tiles are filled squares that cool as they age. Open tiles are hollow diamonds.
// In `times`, red is when a tile was opened, and green when it was closed.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Clock {
    now: f32,
    opacity: f32,
    has_shapes: f32,
    padding: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> clock: Clock;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var times: texture_2d<f32>;

const FRESH = vec4(0.62, 1.0, 1.0, 0.9);
const SETTLED = vec4(0.01, 0.42, 0.62, 0.5);
const COOLING: f32 = 45.0;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(times));
    let place = min(mesh.uv * size, size - 0.001);
    let time = textureLoad(times, vec2<i32>(place), 0).rg * 255.0;
    let has_happened = time <= vec2(min(clock.now, 254.5));
    // In whole art pixels from the tile's centre, so that the shapes match the tiles under them.
    let offset = abs(floor(fract(place) * 16.0) - 7.5) * clock.has_shapes;
    let diamond = offset.x + offset.y;

    var colour = vec4(0.0);
    if has_happened.g {
        if max(offset.x, offset.y) < 7.0 && diamond < 13.0 {
            colour = mix(SETTLED, FRESH, exp((time.g - clock.now) / COOLING));
        }
    } else if has_happened.r && abs(diamond - 4.5 * clock.has_shapes) < 1.0 {
        colour = FRESH;
    }
    return vec4(colour.rgb, colour.a * clock.opacity);
}
