// A twisted cord with a dark edge, a soft glow, and pulses that flow toward distance 0.

#import bevy_sprite::{mesh2d_vertex_output::VertexOutput, mesh2d_view_bindings::globals}

struct Ribbon {
    core: vec4<f32>,
    edge: vec4<f32>,
    first: f32,
    last: f32,
    pulse_spacing: f32,
    detail: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> ribbon: Ribbon;

const CORE: f32 = 0.4;
const EDGE: f32 = 0.64;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let along = mesh.uv.x;
    let across = abs(mesh.uv.y);
    let soft = max(fwidth(mesh.uv.y) * 0.5, 0.001);
    if along < ribbon.first || along > ribbon.last {
        discard;
    }

    // Not an `if`: Mesa's software driver recompiles, and leaks, on each draw that branches on a uniform.
    let is_alive = sign(ribbon.pulse_spacing);
    let phase = fract(along / max(ribbon.pulse_spacing, 1.0) + globals.time);
    let pulse = is_alive * pow(1.0 - phase, 5.0) * smoothstep(0.0, 0.04, phase);
    let twist = is_alive * ribbon.detail * step(0.66, fract(along * 4.0 + mesh.uv.y));
    let core = mix(ribbon.core.rgb * (1.0 - 0.35 * twist), vec3(1.0, 0.97, 0.8), pulse);

    // From afar the line doubles back on itself within a pixel, and an edge would muddy it.
    let in_core = max(1.0 - smoothstep(CORE - soft, CORE + soft, across), 1.0 - ribbon.detail);
    let in_cord = 1.0 - smoothstep(EDGE - soft, EDGE + soft, across);
    let glow = (1.0 - across) * (0.2 + 0.9 * pulse);
    let cord = mix(ribbon.edge.rgb, core, in_core);
    return vec4(mix(core, cord, in_cord), max(in_cord, glow));
}
