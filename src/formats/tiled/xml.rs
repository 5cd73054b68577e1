//! A level saved as XML: `.tmx`.

use roxmltree::{Document, Node, ParsingOptions};

use super::{
    level::{
        Data, Level, Object, TileIds, TileLayer, check_kind, damaged, is_solid_property,
        means_solid, tile_id,
    },
    tileset::Tileset,
};
use crate::msg;
use crate::{formats::OpenError, map::Size};

/// Gives `read` the level, which borrows from the parsed document.
pub(super) fn with_level<T>(
    text: &str,
    read: impl FnOnce(Level) -> Result<T, OpenError>,
) -> Result<T, OpenError> {
    // Old versions of Tiled name a DTD.
    let options = ParsingOptions {
        allow_dtd: true,
        ..ParsingOptions::default()
    };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(damaged)?;
    let map = document.root_element();
    let size = Size::new(number(map, "width"), number(map, "height"));
    check_kind(
        size,
        text_of(map, "orientation"),
        text_of(map, "infinite") == "1",
    )?;

    let mut solid_tiles = Vec::new();
    for set in named(map, "tileset") {
        let solid = named(set, "tile").filter(|&tile| is_solid(tile));
        let gids =
            solid.map(|tile| number::<u32>(set, "firstgid").wrapping_add(number(tile, "id")));
        solid_tiles.extend(gids.map(tile_id));
    }
    // A tile's collision shapes are objects too.
    let is_on_map = |node: &Node| !node.ancestors().any(|above| above.has_tag_name("tileset"));
    read(Level {
        size,
        tile_size: ["tilewidth", "tileheight"].map(|name| number(map, name)),
        our_tileset: named(map, "tileset")
            .next()
            .and_then(|set| Tileset::named(text_of(set, "name"))),
        solid_tiles,
        layers: named(map, "layer").map(layer).collect::<Result<_, _>>()?,
        objects: named(map, "object").filter(is_on_map).map(object).collect(),
    })
}

fn named<'a, 'input>(
    node: Node<'a, 'input>,
    tag: &'static str,
) -> impl Iterator<Item = Node<'a, 'input>> {
    node.descendants()
        .filter(move |node| node.has_tag_name(tag))
}

fn text_of<'a>(node: Node<'a, '_>, attribute: &str) -> &'a str {
    node.attribute(attribute).unwrap_or_default()
}

/// Tiled leaves out an attribute that is 0.
fn number<T: Default + std::str::FromStr>(node: Node, attribute: &str) -> T {
    text_of(node, attribute).parse().unwrap_or_default()
}

fn is_solid(tile: Node) -> bool {
    let says_so = |property: Node| {
        let value = text_of(property, "value").parse();
        value.is_ok_and(|value| is_solid_property(text_of(property, "name"), value))
    };
    named(tile, "property").any(says_so)
        || ["type", "class"]
            .iter()
            .any(|name| means_solid(text_of(tile, name)))
        || named(tile, "objectgroup").next().is_some()
}

fn layer<'a>(layer: Node<'a, '_>) -> Result<TileLayer<'a>, OpenError> {
    let data = named(layer, "data")
        .next()
        .ok_or(OpenError::DamagedLevel(msg!("file-layer-empty")))?;
    let text = data.text().unwrap_or_default();
    let (encoding, mut tiles) = (text_of(data, "encoding"), TileIds::default());
    if encoding == "csv" {
        for gid in text.split(',') {
            tiles.push(gid.trim_ascii().parse().map_err(damaged)?);
        }
    }
    named(data, "tile").for_each(|tile| tiles.push(number(tile, "gid")));
    Ok(TileLayer {
        name: text_of(layer, "name").into(),
        compression: text_of(data, "compression").into(),
        data: match encoding {
            "base64" => Data::Base64(text.into()),
            _ => Data::Listed(tiles),
        },
    })
}

fn object(node: Node) -> Object {
    let labels = ["name", "type", "class"].map(|name| text_of(node, name));
    let bounds = ["x", "y", "width", "height"].map(|name| number(node, name));
    Object::new(labels, bounds, node.has_attribute("gid"))
}
