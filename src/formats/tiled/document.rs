//! Spells a level out as JSON or as XML, a piece at a time.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::formats::Format;
use crate::generate::Seed;
use crate::map::Size;
use crate::paper::xml_escaped;

/// All that comes before a level's tiles.
pub(super) struct Head<'a> {
    pub size: Size,
    /// A tile's width and height, in pixels.
    pub tile: [usize; 2],
    /// The upright side of a hexagon, if the tiles are those.
    pub hex_side: Option<usize>,
    pub seed: Option<&'a Seed>,
    /// As Tiled's JSON has it.
    pub tileset: Value,
}

/// What an object looks like.
pub(super) enum Look<'a> {
    Rectangle,
    Point,
    /// The tile of this number.
    Tile(usize),
    /// A line through these points, which are measured from the object's place.
    Line(&'a mut dyn Iterator<Item = [usize; 2]>),
}

/// A level that is being written: first its tiles, and then layers of objects.
pub(super) struct Document<'a> {
    /// It takes the tiles' numbers with commas between, which both spellings share.
    pub out: &'a mut dyn Write,
    is_xml: bool,
    layers: usize,
    objects: usize,
    is_layer_empty: bool,
}

const JSON_LAYER: &str = r#""visible":true,"opacity":1,"x":0,"y":0"#;

pub(super) fn property(name: &str, kind: &str, value: Value) -> Value {
    json!({ "name": name, "type": kind, "value": value })
}

impl<'a> Document<'a> {
    pub fn begin(out: &'a mut dyn Write, format: Format, head: &Head) -> io::Result<Self> {
        let is_xml = format == Format::Tmx;
        let seed = head
            .seed
            .map(|seed| property("seed", "string", seed.to_string().into()));
        let spell = if is_xml { xml_head } else { json_head };
        out.write_all(spell(head, &Value::from_iter(seed)).as_bytes())?;
        Ok(Self {
            out,
            is_xml,
            layers: 1,
            objects: 0,
            is_layer_empty: true,
        })
    }

    pub fn begin_layer(&mut self, name: &str, colour: Option<&str>) -> io::Result<()> {
        self.end_layer()?;
        (self.layers, self.is_layer_empty) = (self.layers + 1, true);
        let id = self.layers;
        if self.is_xml {
            let colour = colour.map_or_else(String::new, |it| format!(r#" color="{it}""#));
            return writeln!(
                self.out,
                r#"<objectgroup id="{id}" name="{name}" draworder="index"{colour}>"#
            );
        }
        let colour = colour.map_or_else(String::new, |it| format!(r#""color":"{it}","#));
        write!(
            self.out,
            r#",{{"id":{id},"name":"{name}","type":"objectgroup",{JSON_LAYER},"draworder":"index",{colour}"objects":["#
        )
    }

    fn end_layer(&mut self) -> io::Result<()> {
        self.out.write_all(match (self.is_xml, self.layers) {
            (true, 1) => b"</data></layer>\n",
            (true, _) => b"</objectgroup>\n",
            (false, _) => b"]}",
        })
    }

    /// `bounds` are x, y, width and height.
    pub fn object(
        &mut self,
        name: &str,
        kind: &str,
        bounds: [usize; 4],
        look: Look,
    ) -> io::Result<()> {
        self.objects += 1;
        let (id, [x, y, width, height]) = (self.objects, bounds);
        if self.is_xml {
            write!(
                self.out,
                r#"<object id="{id}" name="{name}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}""#
            )?;
            return end_xml_object(self.out, look);
        }
        let comma = if std::mem::take(&mut self.is_layer_empty) {
            ""
        } else {
            ","
        };
        write!(
            self.out,
            r#"{comma}{{"id":{id},"name":"{name}","type":"{kind}","x":{x},"y":{y},"width":{width},"height":{height},"rotation":0,"visible":true"#
        )?;
        end_json_object(self.out, look)
    }

    pub fn end(mut self) -> io::Result<()> {
        self.end_layer()?;
        // XML wants these two before they are known, and Tiled works them out if they are missing.
        let (next_layer, next_object) = (self.layers + 1, self.objects + 1);
        match self.is_xml {
            true => writeln!(self.out, "</map>"),
            false => writeln!(
                self.out,
                r#"],"nextlayerid":{next_layer},"nextobjectid":{next_object}}}"#
            ),
        }
    }
}

fn json_head(head: &Head, properties: &Value) -> String {
    let (Size { width, height }, [across, down], tileset) = (head.size, head.tile, &head.tileset);
    let orientation = head.hex_side.map_or(r#""orthogonal""#.into(), |side| {
        format!(r#""hexagonal","staggeraxis":"y","staggerindex":"odd","hexsidelength":{side}"#)
    });
    format!(
        r#"{{"height":{height},"width":{width},"infinite":false,"type":"map","version":"1.8","orientation":{orientation},"renderorder":"right-down","tilewidth":{across},"tileheight":{down},"properties":{properties},"tilesets":[{tileset}],"layers":[{{"id":1,"name":"terrain","type":"tilelayer",{JSON_LAYER},"width":{width},"height":{height},"data":["#
    )
}

fn end_json_object(out: &mut dyn Write, look: Look) -> io::Result<()> {
    match look {
        Look::Rectangle => write!(out, "}}"),
        Look::Point => write!(out, r#","point":true}}"#),
        Look::Tile(gid) => write!(out, r#","gid":{gid}}}"#),
        Look::Line(points) => {
            let mut before = r#","polyline":["#;
            for [x, y] in points {
                write!(out, r#"{before}{{"x":{x},"y":{y}}}"#)?;
                before = ",";
            }
            write!(out, "]}}")
        }
    }
}

fn xml_head(head: &Head, properties: &Value) -> String {
    let (Size { width, height }, [across, down], set) = (head.size, head.tile, &head.tileset);
    let orientation = head.hex_side.map_or(r#""orthogonal""#.into(), |side| {
        format!(r#""hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="{side}""#)
    });
    let tile = |tile: &Value| {
        format!(
            "<tile{}>{}</tile>\n",
            attributes(tile, &["id"]),
            xml_properties(&tile["properties"])
        )
    };
    let tiles: String = members(&set["tiles"]).map(tile).collect();
    let image =
        json!({ "source": set["image"], "width": set["imagewidth"], "height": set["imageheight"] });
    let image = attributes(&image, &["source", "width", "height"]);
    let set = attributes(
        set,
        &[
            "firstgid",
            "name",
            "tilewidth",
            "tileheight",
            "tilecount",
            "columns",
        ],
    );
    let properties = xml_properties(properties);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation={orientation} renderorder="right-down" width="{width}" height="{height}" tilewidth="{across}" tileheight="{down}" infinite="0">
{properties}
<tileset{set}>
<image{image}/>
{tiles}</tileset>
<layer id="1" name="terrain" width="{width}" height="{height}"><data encoding="csv">"#
    )
}

fn end_xml_object(out: &mut dyn Write, look: Look) -> io::Result<()> {
    match look {
        Look::Rectangle => writeln!(out, "/>"),
        Look::Point => writeln!(out, "><point/></object>"),
        Look::Tile(gid) => writeln!(out, r#" gid="{gid}"/>"#),
        Look::Line(points) => {
            let mut before = r#"><polyline points=""#;
            for [x, y] in points {
                write!(out, "{before}{x},{y}")?;
                before = " ";
            }
            writeln!(out, r#""/></object>"#)
        }
    }
}

fn xml_properties(list: &Value) -> String {
    let property = |it| format!("<property{}/>", attributes(it, &["name", "type", "value"]));
    format!(
        "<properties>{}</properties>",
        members(list).map(property).collect::<String>()
    )
}

fn members(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// These fields of a JSON object, each after a space.
fn attributes(object: &Value, names: &[&str]) -> String {
    let attribute = |&name: &&str| {
        let value = object[name]
            .as_str()
            .map_or_else(|| object[name].to_string(), xml_escaped);
        format!(r#" {name}="{}""#, value.replace('"', "&quot;"))
    };
    names.iter().map(attribute).collect()
}
