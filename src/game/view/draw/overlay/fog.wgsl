// Warm light that falls off, cool dim memory, and black beyond.
// A texel of `sight` is visible and seen now, then visible and seen before the fade began.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Fog {
    corner: vec2<f32>,
    size: vec2<f32>,
    lantern: vec2<f32>,
    radius: f32,
    fade: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> fog: Fog;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var sight: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var smooth_sampler: sampler;

const NEAR = vec3(2.0, 1.55, 0.85);
const FAR = vec3(0.8, 0.58, 0.4);
const REMEMBERED = vec3(0.13, 0.17, 0.3);

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    // In tiles, but stepping by whole art pixels, so that the light belongs to the art.
    let point = (floor(mesh.world_position.xy) + 0.5) / vec2(16.0, -16.0);
    let uv = (point - fog.corner) / fog.size;
    let texel = textureSample(sight, smooth_sampler, uv);
    let inside = step(vec2(0.0), uv) * step(uv, vec2(1.0));
    let state = mix(texel.ba, texel.rg, fog.fade) * inside.x * inside.y;
    let visible = smoothstep(0.25, 0.85, state.x);
    // From a half upward, so that the fade lies within known tiles and gives nothing away.
    let seen = smoothstep(0.5, 0.85, state.y);

    let near = 1.0 - min(distance(point, fog.lantern) / fog.radius, 1.0);
    let light = mix(REMEMBERED, mix(FAR, NEAR, near * sqrt(near)), visible) * seen;
    return vec4(light * 0.5, 1.0);
}
