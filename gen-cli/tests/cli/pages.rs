//! Web pages, out and in. `.ci/page` plays them in a browser.

use std::fs;

use levelsmith_base::Outcome;
use levelsmith_level::page::Contents;
use levelsmith_level::{AnyFile, read};
use serde_json::json;

use crate::Desk;
use crate::skins::{self, field, is_muddy};

const CONTENTS: &str = r#"id="levelsmith-contents">"#;

/// A desk with a small puzzle at `p.json`.
fn desk() -> Desk {
    let desk = Desk::new();
    desk.write("p.json", include_str!("../../../player/tests/levels/one-drop.json"));
    desk.run(0, "fmt p.json");
    desk
}

fn json_in(page: &str) -> &str {
    page.split_once(CONTENTS).unwrap().1.split_once("</script>").unwrap().0
}

fn contents(desk: &Desk, page: &str) -> Contents {
    Contents::from_json(json_in(&desk.read(page))).unwrap().expect("the page has a level")
}

/// Copies a page with a change to what it holds.
fn edit_contents(desk: &Desk, from: &str, to: &str, change: impl FnOnce(&mut Contents)) {
    let mut contents = contents(desk, from);
    change(&mut contents);
    let page = desk.read(from);
    desk.write(to, page.replace(json_in(&page), &contents.to_json().unwrap()));
}

#[test]
fn a_level_a_pack_and_a_replay_come_back_whole_from_pages_with_winning_proofs() {
    let desk = desk();
    desk.run(0, "pack p.json p.json -o pack.json");
    desk.run(0, "prove p.json -o replay.json");
    let mut ids = Vec::new();
    for (name, levels) in [("p", 1), ("pack", 2), ("replay", 1)] {
        assert_eq!(desk.run(0, &format!("export {name}.json --to html -o pages/")).err, "");
        assert_eq!(desk.run(0, &format!("import pages/{name}.html")).out, desk.read(&format!("{name}.json")));
        let contents = contents(&desk, &format!("pages/{name}.html"));
        assert_eq!(contents.proofs.len(), levels);
        for proof in contents.proofs {
            let AnyFile::Replay(replay) = read(proof.unwrap()).unwrap().file else { panic!("a proof is a replay") };
            assert_eq!(replay.run().unwrap().0.outcome, Outcome::Won);
        }
        assert!(!ids.contains(&contents.id));
        ids.push(contents.id);
    }
}

#[test]
fn a_page_of_version_1_keeps_opening() {
    let desk = Desk::new();
    desk.write("old.html", include_str!("../fixtures/page-version-1.html"));
    desk.run(0, "import old.html -o hall.json");
    desk.run(0, "validate hall.json --strict");
    assert_eq!(field(&desk, "hall.json", "/name"), "Hall");
    assert_eq!(desk.names_in("hall-skin"), ["magenta.json", "magenta.png"]);
}

#[test]
fn a_name_stays_text() {
    let desk = desk();
    let name = "</title></script><!--<script>{{module}}{{contents}} & \"é\"\0";
    desk.edit("p.json", "named.json", |level| level["name"] = json!(name));
    desk.run(0, "export p.json -o p.html");
    desk.run(0, "export named.json -o named.html");
    let [plain, named] = ["p.html", "named.html"].map(|page| desk.read(page));
    assert!(named.contains("&lt;/title&gt;&lt;/script&gt;&lt;!--&lt;script&gt;{{module}}{{contents}} &amp; &quot;é"));
    assert_eq!(named.matches('<').count(), plain.matches('<').count());
    assert!(!plain.contains("{{title}}") && !named.contains('\0'));
    assert_ne!(contents(&desk, "p.html").id, contents(&desk, "named.html").id);
    desk.run(0, "import named.html -o back.json");
    assert_eq!(field(&desk, "back.json", "/name"), name);
}

#[test]
fn a_level_that_is_not_won_has_a_page_and_other_files_have_none() {
    let desk = desk();
    desk.edit("p.json", "lost.json", |level| level["pills"] = json!(["bb"]));
    desk.run(0, "pack p.json lost.json -o pack.json");
    assert!(desk.run(0, "export pack.json -o pack.html").err.contains("The page has no proof of level 2."));
    assert!(matches!(contents(&desk, "pack.html").proofs[..], [Some(_), None]));

    desk.run(0, "settings pill -o settings.json");
    desk.write("mission.json", include_str!("../../../examples/missions/toll-house.json"));
    assert!(desk.run(1, "export settings.json -o x.html").err.contains("holds a level, a pack or a replay"));
    assert!(desk.run(1, "export mission.json -o x.html").err.contains("generate dungeon --mission"));
    assert!(desk.run(2, "export --to dot").err.contains("Name the file"));
    assert!(!desk.path("x.html").exists());

    desk.run(0, "export --to html -o player.html");
    assert!(desk.run(1, "import player.html").err.contains("the whole player"));
}

#[test]
fn a_skin_travels_in_the_page_from_wherever_it_lies() {
    let desk = skins::desk();
    desk.edit("art/mud.json", "art/skins/above.json", |skin| skin["sheets"]["s"]["image"] = json!("../mud.png"));
    desk.edit("art/mud.json", "art/far.json", |skin| skin["sheets"]["s"]["image"] = json!(desk.path("art/mud.png")));
    desk.edit("a.json", "near.json", |level| level["skin"] = json!("art/mud.json"));
    desk.edit("a.json", "levels/above.json", |level| level["skin"] = json!("../art/skins/above.json"));
    desk.edit("a.json", "far.json", |level| level["skin"] = json!(desk.path("art/far.json")));
    desk.run(0, "pack near.json -o pack.json");
    let sources = ["near.json", "levels/above.json", "far.json", "pack.json", "a.json --skin art/mud.json"];
    for (number, source) in sources.iter().enumerate() {
        assert_eq!(desk.run(0, &format!("export {source} -o {number}.html")).err, "", "{source}");
    }
    desk.run(0, "import 0.html -o beside.json");
    assert_eq!(field(&desk, "beside.json", "/skin"), "art/mud.json", "the skin is there already");

    fs::remove_dir_all(desk.path("art")).unwrap();
    for (number, source) in sources.iter().enumerate() {
        desk.run(0, &format!("import {number}.html -o back/{number}.json"));
        assert!(is_muddy(&desk, &format!("back/{number}.json")), "{source}");
    }
    assert!(desk.run(0, "import 0.html").err.contains("Left out the files of its skin"));
    desk.write("back/0-skin/art/mud.png", "repainted");
    assert!(desk.run(2, "import 0.html -o back/0.json").err.contains("mud.png: not replaced"));
}

#[test]
fn only_art_goes_into_a_page_or_comes_out_of_one() {
    let desk = skins::desk();
    desk.write("art/diary.txt", "private");
    desk.edit("art/mud.json", "art/nosy.json", |skin| skin["sheets"]["s"]["image"] = json!("diary.txt"));
    assert!(desk.run(0, "export a.json --skin art/nosy.json -o nosy.html").err.contains("built-in art in place of"));
    assert!(contents(&desk, "nosy.html").files.is_empty());

    desk.run(0, "export a.json --skin art/mud.json -o a.html");
    edit_contents(&desk, "a.html", "more.html", |contents| {
        for path in ["../../outside.txt", "art/other.txt"] {
            contents.files.insert(path.to_owned(), b"text".into());
        }
    });
    desk.run(0, "import more.html -o out/b.json");
    assert_eq!(desk.names_in("out"), ["b-skin", "b.json"]);
    assert_eq!(desk.names_in("out/b-skin/art"), ["mud.json", "mud.png"]);
    assert!(!desk.path("outside.txt").exists());
}

#[test]
fn a_large_page_names_its_largest_file() {
    let desk = skins::desk();
    // A reader of PNG stops at the image's end, and what follows here does not compress.
    let mut image = fs::read(desk.path("art/mud.png")).unwrap();
    let mut noise = 0_u64;
    while image.len() < 2_000_000 {
        noise = levelsmith_base::stable_hash(&noise.to_le_bytes());
        image.extend(noise.to_le_bytes());
    }
    desk.write("art/mud.png", image);
    let said = desk.run(0, "export a.json --skin art/mud.json -o a.html").err;
    assert!(said.contains("over 4 MB") && said.contains("skins 2.7 MB, whose largest file is art/mud.png"), "{said}");
}

#[test]
fn a_page_is_read_however_it_was_saved_and_a_damaged_one_says_why_not() {
    let desk = desk();
    desk.run(0, "export p.json -o p.html");
    let page = desk.read("p.html");
    let json = json_in(&page);
    let end_of_contents = page.find(json).unwrap() + json.len() + "</script>".len();
    let beginning = &page[..end_of_contents];
    let utf16: Vec<u8> = format!("\u{feff}{beginning}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let rewritten = format!(
        "<!-- saved from url=(0014)about:internet -->\n<HTML><script>'<script id=levelsmith-contents>'</script>\
         <SCRIPT\n id=levelsmith-contents type='application/json'>\n{json}\n</SCRIPT >"
    );
    for bytes in [format!("\u{feff}{}", page.replace('\n', "\r\n")).into_bytes(), utf16, rewritten.into_bytes()] {
        desk.write("download", bytes);
        assert_eq!(desk.run(0, "import download").out, desk.read("p.json"));
    }

    let with_json = |new: &str| beginning.replace(json, new);
    for (text, cause) in [
        (beginning[..beginning.len() - 40].to_owned(), "cut short"),
        (with_json(&json.replace("H4sI", "AAAA")), "damaged"),
        (with_json(r#"{"version": 99}"#), "use a newer one"),
        ("<!doctype html><script>alert(1)</script>".to_owned(), "Levelsmith did not export it"),
        (String::new(), "no level in this page"),
    ] {
        desk.write("bad.html", text);
        let said = desk.run(1, "import bad.html").err;
        assert!(said.contains("bad.html: ") && said.contains(cause), "{said}");
    }
}
