//! The real program, run with no display.

use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to run in.
pub struct Shell(pub TempDir);

pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Shell {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mathslate"));
        command.args(["--lang", "en"]).args(line.split_whitespace());
        command
            .current_dir(self.0.path())
            .env("MATHSLATE_SETTINGS_DIR", self.0.path())
            .env("MATHSLATE_PLAYER", "player.html");
        for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(display);
        }
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        let output = self.command(line).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Ran {
            code: output.status.code(),
            out,
            err,
        }
    }

    #[track_caller]
    pub fn succeed(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""), "{line}");
        ran.out
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.succeed(&format!("{line} --json"))).unwrap()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

#[test]
fn eval_prints_the_same_json_in_both_languages() {
    let shell = Shell::new();
    let line = "eval collisions/distance x1=1 y1=1,5 x2=2^2 y2=5.5";
    let answer = shell.json(line);
    assert_eq!(answer["scene"], "collisions/distance");
    assert_eq!(answer["values"]["y1"], 1.5);
    assert_eq!(answer["results"]["distance"], 5.0);
    assert_eq!(shell.json(&format!("{line} --lang es")), answer);
}

#[test]
fn eval_works_out_every_scene_in_words_without_tex() {
    let shell = Shell::new();
    for scene in shell.json("list").as_array().unwrap() {
        let text = shell.succeed(&format!("eval {}", scene["id"].as_str().unwrap()));
        let (worked, _) = text.split_once("Results:").unwrap();
        assert!(
            worked.contains("1. ") && !worked.contains(['\\', '$']),
            "{text}"
        );
    }
}

#[test]
fn list_describes_the_parameters() {
    let scenes = Shell::new().json("list catenary/newton");
    let params = scenes[0]["params"].as_array().unwrap();
    let param = |key: &str| params.iter().find(|it| it["key"] == key).unwrap();
    assert_eq!([&param("x1")["min"], &param("x1")["max"]], [-1e9, 1e9]);
    assert_eq!(param("start")["choices"], json!(["auto"]));
    assert_eq!(param("method")["kind"], "choice");
    assert_eq!(param("method")["default"], "classic");
}

#[test]
fn words_override_a_file_which_overrides_the_defaults() {
    let shell = Shell::new();
    shell.write(
        "a.toml",
        "format = 1\nscene = 'catenary/rope'\n[values]\nx1 = -7\nlength = 40",
    );
    let values = &shell.json("eval a.toml length=50")["values"];
    assert_eq!([&values["x1"], &values["length"]], [-7, 50]);
    assert_eq!(
        values["y2"],
        shell.json("eval catenary/rope")["values"]["y2"]
    );
}

#[test]
fn bad_input_exits_with_2_names_the_cause_and_writes_nothing() {
    let shell = Shell::new();
    for (line, words) in [
        ("evl catenary/rope", "Did you mean eval?"),
        ("eval", "SCENE|FILE"),
        ("check", "<FILE>. See"),
        ("--step 2", "Name a scene first"),
        ("eval rope", "“catenary/rope”?"),
        ("eval length=3", "Name a scene first"),
        ("eval catenary/rope lenght=3", "“length”?"),
        ("eval catenary/rope length=-1", "length: "),
        ("eval catenary/rope length", "key=value"),
        ("eval catenary/rope --preset nothing", "no preset “nothing”"),
        ("eval catenary/rope --jsn", "Did you mean --json?"),
        ("eval catenary/rope --lang fr", "en or es"),
        ("eval lost.toml", "lost.toml: there is no such file"),
        ("eval lost.toml --lang es", "el archivo no existe"),
        ("export catenary/rope", "--output"),
        ("export catenary/rope -o a.jpg", "no format “jpg”"),
        (
            "export catenary/rope -o lost/a.png",
            "folder does not exist",
        ),
        (
            "export catenary/rope -o a.png --size 99999x99999",
            "--size: ",
        ),
        ("export catenary/rope -o a.png --theme drak", "“dark”?"),
        (
            "export catenary/rope -o a.png --figure nothing",
            "no figure",
        ),
        (
            "export catenary/rope -o a.png --sweep length",
            "does not apply",
        ),
        (
            "export catenary/rope -o a.gif --seconds 1000",
            "--seconds: ",
        ),
        (
            "export catenary/rope -o a.gif --sweep length --size 7000x7000 --seconds 60",
            "beyond the limit",
        ),
    ] {
        let ran = shell.run(line);
        assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{line}");
        assert!(ran.err.contains(words), "{line}: {}", ran.err);
    }
    assert_eq!(fs::read_dir(shell.0.path()).unwrap().count(), 0);
}

#[test]
fn an_exported_picture_evaluates_like_its_scene() {
    let shell = Shell::new();
    let scene = "cyclic/normalize value=9pi/4 min=-pi max=pi";
    for file in ["a.png", "b.SVG", "c.toml"] {
        shell.succeed(&format!("export {scene} --size 320x180 -o {file}"));
        assert_eq!(
            shell.json(&format!("eval {file}")),
            shell.json(&format!("eval {scene}"))
        );
    }
    shell.succeed("export b.SVG --size 320x180 -o again.png");
    assert!(shell.read("again.png") == shell.read("a.png"));
}

#[test]
fn check_goes_through_every_file() {
    let shell = Shell::new();
    shell.write(
        "bad.toml",
        "format = 1\nscene = 'catenary/rope'\n[values]\nz = 1\nlength = -1",
    );
    shell.write("good.toml", "format = 1\nscene = 'catenary/rope'");
    let ran = shell.run("check bad.toml good.toml");
    let places: Vec<_> = ran
        .err
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(
        (ran.code, places),
        (Some(2), vec!["bad.toml:4:", "bad.toml:5:"])
    );
    assert_eq!(ran.out, "good.toml: no problems\n");
}

#[test]
fn help_is_translated_and_its_examples_run() {
    let shell = Shell::new();
    shell.write("player.html", include_str!("../data/links/player.html"));
    assert!(
        shell
            .succeed("export --help --lang es")
            .contains("Ejemplos:")
    );
    for command in ["list", "eval", "export"] {
        let help = shell.succeed(&format!("{command} --help"));
        assert_eq!(help, shell.succeed(&format!("help {command}")));
        let examples = help.split_once("Examples:\n").unwrap().1.lines();
        // An animation is too slow in a debug build, and `run` splits no quotes.
        for example in examples.filter(|it| !it.contains(".gif") && !it.contains('"')) {
            shell.succeed(example.trim().strip_prefix("mathslate ").unwrap());
        }
    }
    assert!(shell.read("question.pdf").starts_with(b"%PDF"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let shell = Shell::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = shell
        .command("list")
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_what_to_do() {
    let ran = Shell::new().run("catenary/rope");
    assert_eq!(ran.code, Some(1));
    assert!(
        ran.err.contains("no display") && ran.err.contains("mathslate export"),
        "{}",
        ran.err
    );
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_exits_with_1_and_leaves_the_old_file() {
    let shell = Shell::new();
    shell.write("a.svg", "old");
    let limited = r#"trap '' XFSZ; ulimit -f 1; exec "$0" export catenary/rope -o a.svg --lang en"#;
    let mut command = Command::new("sh");
    command
        .args(["-c", limited, env!("CARGO_BIN_EXE_mathslate")])
        .current_dir(shell.0.path());
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no room on the disk"));
    assert_eq!(shell.read("a.svg"), b"old");
    assert_eq!(fs::read_dir(shell.0.path()).unwrap().count(), 1);
}
