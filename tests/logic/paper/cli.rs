//! `clew book`, and sheets from the other commands.

use std::fs;

use serde_json::Value;

use super::rendering::Pdf;
use crate::cli::{assert_fails, clew};

/// What the command writes to a file of this name, and what it prints.
fn written(args: &str, input: &str, name: &str) -> (Vec<u8>, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    let ran = clew(&format!("{args} -o {}", path.display()), input);
    assert_eq!(ran.code, 0, "{ran:?}");
    (fs::read(path).unwrap(), ran.out)
}

fn listed(args: &str) -> Vec<Value> {
    let (bytes, report) = written(&format!("book --json --seed 5 {args}"), "", "book.pdf");
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(Pdf::checked(&bytes).words().len(), report["pages"]);
    report["mazes"].as_array().unwrap().clone()
}

fn options_of(maze: &Value) -> String {
    Vec::from_iter(
        maze["options"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_str().unwrap()),
    )
    .join(" ")
}

#[test]
fn each_maze_of_a_book_is_made_again_by_its_options() {
    let mazes = listed("--count 9 --grades 2-6 --with-puzzles");
    assert_eq!(
        (mazes.len(), &mazes[0]["grade"], &mazes[8]["grade"]),
        (9, &2.into(), &6.into())
    );
    for maze in mazes {
        let again = clew(&format!("generate {}", options_of(&maze)), "").out;
        let report: Value = serde_json::from_str(&clew("solve - --json", &again).out).unwrap();
        assert_eq!(
            [&report["steps"], &report["grade"]],
            [&maze["par"], &maze["grade"]],
            "{maze}"
        );
    }
}

#[test]
fn map_options_hold_for_every_maze_of_a_book() {
    for args in [
        "--grid hex",
        "--mask heart",
        "--mask-text Hi",
        "--algorithm dungeon",
        "--size 21x15",
        "--puzzle ice",
        "--loops 20",
    ] {
        let mazes = listed(&format!("--count 4 {args}"));
        assert!(
            mazes.iter().all(|maze| options_of(maze).contains(args)),
            "{mazes:?}"
        );
        assert!(
            mazes.is_sorted_by_key(|maze| maze["grade"].as_u64()),
            "{mazes:?}"
        );
    }
}

#[test]
fn any_maze_makes_a_sheet_of_one_page() {
    for (args, input, words) in [
        ("generate --grade 2 --seed 1 --title Week-1", "", "Week-1"),
        (
            "generate --grid round --size 301x301 --seed 🙂",
            "",
            "Seed [U+1F642]",
        ),
        (
            "generate --algorithm dungeon --keys 2 --seed 1 --solution",
            "",
            "lock A → key B",
        ),
        (
            "generate --puzzle gates,cracks --seed 1",
            "",
            "step on a lever",
        ),
        (
            "convert - --paper letter",
            "#S#\n#.#\n#E#\n",
            "Help the mouse",
        ),
        ("solve -", "clew puzzle 1\n<~~\n##>\n", "→↓"),
        (
            "solve -",
            r#"{"cells":[[0,0],[1.5,0],[1.5,2]],"passages":[[0,1],[1,2]],"start":0,"goal":2}"#,
            "Name",
        ),
    ] {
        let pdf = Pdf::checked(&written(args, input, "sheet.pdf").0);
        assert!(
            matches!(&pdf.words()[..], [page] if page.contains(words)),
            "{args}: {:?}",
            pdf.words()
        );
        assert!(pdf.picture(1).pixels().any(|pixel| pixel.0[0] == 0));
    }
}

#[test]
fn an_svg_keeps_a_title_as_text_and_takes_a_thickness() {
    let width = |args: &str| {
        let svg = clew(
            &format!("generate --seed 1 --format svg --title <b>&🙂 {args}"),
            "",
        )
        .out;
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(
            document
                .descendants()
                .any(|node| node.has_tag_name("text") && node.text() == Some("<b>&🙂"))
        );
        let walls = document
            .descendants()
            .find(|node| node.attribute("id") == Some("walls"));
        walls.unwrap().attribute("stroke-width").unwrap().to_owned()
    };
    assert_eq!(
        [width("--keys 0"), width("--wall-thickness 30")],
        ["0.24", "0.60"]
    );
}

#[test]
fn what_cannot_be_printed_is_refused_with_its_cause() {
    let long = format!("book -o - --title {}", "a".repeat(81));
    for (args, cause) in [
        ("book", "--output"),
        ("book -o - --title a🙂", "'🙂' (U+1F642)"),
        ("generate --format pdf --title שלום", "U+05E9"),
        (&long, "at most 80"),
        ("book -o - --count 0", "count must be from 1 to 1000"),
        ("book -o - --count 99999999", "count must be from 1 to 1000"),
        ("book -o - --per-page 7", "from 1 to 6"),
        ("book -o - --grades 5-2", "easier first"),
        ("book -o - --grades 1-11", "from 1 to 10"),
        (
            "book -o - --grades 1-2 --mask dinosaur",
            "no maze of grade 1",
        ),
        ("book -o - --size 4001x4001", "501x501"),
        ("book -o - --grid hex --algorithm eller", "eller"),
        ("book -o - --puzzle minotaur", "pencil"),
        ("book -o - --json", "must name a file"),
        ("book -o - --site example.org", "https://"),
        ("book -o no/such/folder/book.svg", ".pdf"),
        ("generate --puzzle boulders --format svg", "pencil"),
        ("generate --title Mazes", "svg or pdf"),
        ("generate --format svg --wall-thickness 90", "2 to 40"),
    ] {
        assert_fails(&clew(args, ""), 2, cause);
    }
}

#[test]
fn a_chinese_book_has_no_english_but_clews_name() {
    let args = "book --seed 5 --count 8 --grades 2-6 --with-puzzles --keys 1 --language zh-CN";
    let pages = Pdf::checked(&written(args, "", "book.pdf").0).words();
    let words = pages.join(" ");
    assert!(words.contains("姓名") && words.contains("答案"), "{words}");
    let is_english = |word: &&str| word.len() > 1 && *word != "Clew";
    let latin = words.split(|letter: char| !letter.is_ascii_alphabetic());
    assert_eq!(Vec::from_iter(latin.filter(is_english)), [""; 0]);
}
