// Stamps a tinted cell of a one-row sheet on each tile.
// A texel of `marks` is the tint, with the sheet's cell in place of its alpha.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(1) var marks: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var sheet: texture_2d<f32>;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(marks));
    let place = min(mesh.uv * size, size - 0.001);
    let mark = textureLoad(marks, vec2<i32>(place), 0);
    let cell = vec2(round(mark.a * 255.0), 0.0);
    return textureLoad(sheet, vec2<i32>((cell + fract(place)) * 16.0), 0) * vec4(mark.rgb, 1.0);
}
