//! What needs a real shell and real files: quoting, permissions, links and failed writes.

use clew::generate::MapRequest;

use super::*;

/// Runs `script` in an empty folder, with the binary as `$0`.
fn bash(script: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    run(
        Command::new("bash")
            .args(["-c", script, CLEW])
            .current_dir(&folder),
        "",
    )
}

#[test]
fn printed_options_can_be_pasted_whatever_the_seed() {
    for seed in [
        "",
        "-5",
        "--",
        "--help",
        "two words",
        "it's $HOME!*",
        "a\n'b\\é",
        "迷路",
    ] {
        let (options, map) = make(MapRequest {
            seed: seed.parse().ok(),
            ..MapRequest::default()
        });
        assert!(!options.to_string().contains('\n'));
        assert_eq!(
            bash(&format!(r#""$0" generate {options}"#)).out,
            draw(&map.grid, &[]),
            "{options}"
        );
    }
}

#[test]
fn a_failed_write_leaves_the_old_file_whole_and_no_litter() {
    let ran = bash(
        r#"echo old > map.txt; trap '' XFSZ; ulimit -f 1; "$0" generate --size 99x99 -o map.txt; echo $?; cat map.txt; ls -A"#,
    );
    assert_eq!(ran.out, "2\nold\nmap.txt\n");
    assert!(ran.err.starts_with("clew: cannot write map.txt"), "{ran:?}");
}

#[test]
fn the_extension_picks_the_format() {
    let ran = bash(
        r#"for e in csv PNG svg tmj; do "$0" generate --seed 1 -o m.$e; head -c4 m.$e | tail -c3; done; ls *-tiles.png"#,
    );
    assert_eq!(ran.out, ",1,PNGsvg\"hem-tiles.png\n");
}

#[test]
fn a_failed_tiled_export_leaves_the_old_level_whole_and_no_tileset() {
    let ran = bash(
        r#"echo old > m.json; trap '' XFSZ; ulimit -f 20; "$0" generate --size 201x201 -o m.json; echo $?; cat *; ls -A | wc -l"#,
    );
    assert_eq!(
        ran.out.split_whitespace().collect::<Vec<_>>(),
        ["2", "old", "1"]
    );
}

#[test]
fn files_get_normal_permissions_and_keep_their_own() {
    let ran = bash(
        r#"umask 022; touch old; chmod 640 old; ln -s old link; "$0" generate -o new; "$0" generate -o link; test -s old && ls -l new old | cut -c1-10"#,
    );
    assert_eq!(ran.out, "-rw-r--r--\n-rw-r-----\n");
}

#[test]
fn the_input_is_not_replaced_by_anything_but_its_map() {
    for command in [
        "solve b.txt --json -o b.txt",
        "solve link --json -o ./b.txt",
        "solve b.txt --format svg -o link",
        "convert b.txt --format matrix -o b.txt",
        #[cfg(target_os = "linux")]
        "solve - --json -o b.txt < b.txt",
    ] {
        let ran = bash(&format!(
            r#"echo 'a.<.A>' > b.txt; ln -s b.txt link; "$0" {command}; echo $?; cat b.txt"#
        ));
        assert_eq!(ran.out, "2\na.<.A>\n", "{command}");
        assert!(ran.err.contains("is the input"), "{ran:?}");
    }
}

#[test]
fn a_tileset_replaces_only_itself() {
    let ran = bash(
        r#"echo art > a-tiles.png; for name in a b b; do "$0" generate --seed 1 -o $name.json; echo $?; done; cat a-*; LC_ALL=C ls -A"#,
    );
    assert_eq!(ran.out, "2\n0\n0\nart\na-tiles.png\nb-tiles.png\nb.json\n");
    assert!(ran.err.contains("a-tiles.png is in the way"), "{ran:?}");
}

#[test]
fn a_dangling_link_stays_and_gets_its_file() {
    let ran = bash(
        r#"mkdir in; ln -s new in/link; ln -s in/link out; ln -s loop loop; "$0" generate -o out; "$0" generate -o loop; echo $?; test -L out -a -L in/link -a -L loop && head -c3 in/new"#,
    );
    assert_eq!(ran.out, "2\n###");
}

#[test]
fn an_interrupted_write_leaves_the_old_file_and_no_draft() {
    let ran = bash(
        r#"echo old > m.json; "$0" generate --size 4001x4001 -o m.json & until ls -A | grep -q tmp || ! kill -0 $!; do :; done; kill -INT $!; wait $!; echo $?; ls -A; head -c4 m.json"#,
    );
    assert_eq!(ran.out, "130\nm.json\nold\n");
}

#[test]
fn dev_stdout_is_written_to_and_not_replaced() {
    let ran = bash(r#"echo first > log; "$0" generate --seed 1 -o /dev/stdout >> log; cat log"#);
    assert_eq!(
        ran.out,
        format!("first\n{}", clew("generate --seed 1", "").out)
    );
}
