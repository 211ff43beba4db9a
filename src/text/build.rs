//! Compiles `languages/*.txt` into the `Msg` enum, and for each language a catalogue and the
//! loader's words. `tools/finish-site.js` publishes those, so a visit downloads one language only.
//!
//! English names the messages. A language that lacks one, adds one, or changes its
//! `{placeholders}` fails the build.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, path::Path};

const FOLDER: &str = "src/text/languages";
/// Messages that are needed before their language's catalogue is here.
const LOADER_PREFIX: &str = "loader_";

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    if let Err(problem) = generate() {
        println!("cargo::error={problem}");
    }
}

fn write(name: &str, lines: &[String]) -> Result<(), String> {
    let folder = env::var("OUT_DIR").map_err(|error| format!("OUT_DIR: {error}"))?;
    fs::write(Path::new(&folder).join(name), lines.join("\n"))
        .map_err(|error| format!("{name}: {error}"))
}

fn generate() -> Result<(), String> {
    let files = fs::read_dir(FOLDER).map_err(|error| format!("{FOLDER}: {error}"))?;
    let names = files.flatten().filter_map(|file| file.file_name().into_string().ok());
    let mut codes: Vec<String> =
        names.filter_map(|name| Some(name.strip_suffix(".txt")?.into())).collect();
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let english = read("en")?;
    let mut languages = Vec::new();
    for code in &codes {
        let messages = compile(code, &english)?;
        let (loader, app): (Vec<_>, Vec<_>) =
            messages.iter().partition(|(key, _)| key.starts_with(LOADER_PREFIX));
        write(
            &format!("{code}.catalogue"),
            &Vec::from_iter(app.iter().map(|(_, text)| text.clone())),
        )?;
        let loader_line =
            |(key, text): &&(&str, String)| format!("{}\t{text}", &key[LOADER_PREFIX.len()..]);
        write(&format!("{code}.loader"), &Vec::from_iter(loader.iter().map(loader_line)))?;
        languages.extend(
            loader
                .iter()
                .find(|(key, _)| *key == "loader_own_name")
                .map(|(_, name)| (code, name.clone())),
        );
    }
    let keys = english.iter().map(|(key, _)| key).filter(|key| !key.starts_with(LOADER_PREFIX));
    write("codes.txt", &codes)?;
    write(
        "messages.rs",
        &[
            "#[derive(Clone, Copy, Debug, PartialEq, Eq)]".into(),
            format!(
                "pub enum Msg {{ {} }}",
                Vec::from_iter(keys.map(|key| camel_case(key))).join(", ")
            ),
            format!("const LANGUAGES: [(&str, &str); {}] = {languages:?};", languages.len()),
        ],
    )
}

/// A file's `key = message` lines, in order.
fn read(code: &str) -> Result<Vec<(String, String)>, String> {
    let path = format!("{FOLDER}/{code}.txt");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let mut messages: Vec<(String, String)> = Vec::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        match line.split_once('=').map(|(key, message)| (key.trim(), message.trim())) {
            None | Some((_, "")) => {
                return Err(format!("{path}:{number}: expected `key = message`"));
            }
            Some((key, _)) if messages.iter().any(|(seen, _)| seen == key) => {
                return Err(format!("{path}:{number}: `{key}` is there twice"));
            }
            Some((key, message)) => messages.push((key.into(), message.into())),
        }
    }
    Ok(messages)
}

/// A language's keys and messages, in English's order. Each placeholder becomes the control character whose
/// value is its place in the English message, from 1.
fn compile<'a>(
    code: &str,
    english: &'a [(String, String)],
) -> Result<Vec<(&'a str, String)>, String> {
    let mut messages: BTreeMap<_, _> = read(code)?.into_iter().collect();
    let mut lines = Vec::new();
    for (key, original) in english {
        let mut message = messages.remove(key).ok_or(format!("{code}.txt lacks `{key}`"))?;
        let names = placeholders(original);
        if BTreeSet::from_iter(&names) != BTreeSet::from_iter(&placeholders(&message)) {
            return Err(format!("{code}.txt: `{key}` must use exactly the placeholders {names:?}"));
        }
        for (place, name) in (1..).zip(names) {
            message = message.replace(&format!("{{{name}}}"), &char::from(place).to_string());
        }
        lines.push((key.as_str(), message));
    }
    match messages.keys().next() {
        Some(key) => Err(format!("{code}.txt has `{key}`, which en.txt does not")),
        None => Ok(lines),
    }
}

fn placeholders(message: &str) -> Vec<&str> {
    let mut names = Vec::new();
    for (name, _) in message.split('{').skip(1).filter_map(|rest| rest.split_once('}')) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn camel_case(key: &str) -> String {
    let letters = |word: &str| {
        word.chars()
            .take(1)
            .flat_map(char::to_uppercase)
            .chain(word.chars().skip(1))
            .collect::<String>()
    };
    key.split('_').map(letters).collect()
}
