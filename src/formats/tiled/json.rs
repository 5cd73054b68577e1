//! A level saved as JSON: `.tmj` or `.json`.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{SeqAccess, Visitor},
};
use serde_json::Value;

use super::{
    level::{
        Data, Level, Object, TileIds, TileLayer, check_kind, damaged, is_solid_property,
        means_solid, tile_id,
    },
    tileset::Tileset,
};
use crate::{formats::OpenError, map::Size};

/// A map, a layer or a group of layers, which have much in common.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Node<'a> {
    name: String,
    width: u32,
    height: u32,
    tilewidth: f32,
    tileheight: f32,
    orientation: String,
    infinite: bool,
    tilesets: Vec<Value>,
    layers: Vec<Node<'a>>,
    #[serde(borrow)]
    data: Option<Data<'a>>,
    compression: String,
    objects: Vec<Object>,
}

pub(super) fn parse(text: &str) -> Result<Level<'_>, OpenError> {
    let map: Node = serde_json::from_str(text).map_err(damaged)?;
    let size = Size::new(map.width, map.height);
    check_kind(size, &map.orientation, map.infinite)?;
    let mut level = Level {
        size,
        tile_size: [map.tilewidth, map.tileheight],
        our_tileset: map
            .tilesets
            .first()
            .and_then(|set| Tileset::named(set["name"].as_str()?)),
        solid_tiles: Vec::new(),
        layers: Vec::new(),
        objects: Vec::new(),
    };
    for set in &map.tilesets {
        let number = |value: &Value| value.as_u64().unwrap_or(0) as u32;
        let solid = items(&set["tiles"]).iter().filter(|tile| is_solid(tile));
        let gids = solid.map(|tile| number(&set["firstgid"]).wrapping_add(number(&tile["id"])));
        level.solid_tiles.extend(gids.map(tile_id));
    }
    collect(map, &mut level);
    Ok(level)
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn is_solid(tile: &Value) -> bool {
    let says_so = |property: &Value| {
        let named = property["name"].as_str().zip(property["value"].as_bool());
        named.is_some_and(|(name, value)| is_solid_property(name, value))
    };
    let class = tile["type"].as_str().or(tile["class"].as_str());
    items(&tile["properties"]).iter().any(says_so)
        || class.is_some_and(means_solid)
        || tile["objectgroup"].is_object()
}

fn collect<'a>(mut node: Node<'a>, level: &mut Level<'a>) {
    level.objects.append(&mut node.objects);
    level.layers.extend(node.data.map(|data| TileLayer {
        name: node.name,
        data,
        compression: node.compression,
    }));
    node.layers
        .into_iter()
        .for_each(|layer| collect(layer, level));
}

/// An untagged enum would first copy every number into a value sixteen times its size.
impl<'a, 'de: 'a> Deserialize<'de> for Data<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a layer's tiles")
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Data::Base64(Cow::Borrowed(text)))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Data::Base64(Cow::Owned(text.into())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut gids: A) -> Result<Self::Value, A::Error> {
        let mut tiles = TileIds::default();
        while let Some(gid) = gids.next_element()? {
            tiles.push(gid);
        }
        Ok(Data::Listed(tiles))
    }
}

/// A large dungeon has too many objects to keep their text.
impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct Saved {
            name: String,
            r#type: String,
            class: String,
            x: f32,
            y: f32,
            width: f32,
            height: f32,
            gid: u32,
        }
        let saved = Saved::deserialize(deserializer)?;
        let bounds = [saved.x, saved.y, saved.width, saved.height];
        Ok(Self::new(
            [&saved.name, &saved.r#type, &saved.class],
            bounds,
            saved.gid != 0,
        ))
    }
}
