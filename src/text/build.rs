//! Compiles `languages/*.txt` into the `Msg` and `Phrase` enums, and for each language a catalogue
//! and the loader's words. `tools/site/catalogues.js` publishes those, so a visit downloads
//! one language only.
//!
//! English names the messages. A language that lacks one, adds one, or changes its
//! `{placeholders}` fails the build.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs, path::Path};

const FOLDER: &str = "src/text/languages";
/// Messages that are needed before their language's catalogue is here.
const LOADER_PREFIX: &str = "loader_";

/// A language's messages, by key.
type Messages = BTreeMap<String, String>;

fn main() {
    println!("cargo::rerun-if-changed={FOLDER}");
    if let Err(problem) = generate() {
        println!("cargo::error={problem}");
    }
}

fn generate() -> Result<(), String> {
    let codes = language_codes()?;
    let english = read("en")?;
    let (plain, phrases): (Vec<&str>, Vec<&str>) = english
        .keys()
        .map(String::as_str)
        .filter(|key| !key.starts_with(LOADER_PREFIX))
        .partition(|&key| placeholders(&english[key]).is_empty());

    let mut own_names = Vec::new();
    for code in &codes {
        let messages = read(code)?;
        check(code, &messages, &english)?;
        // A `Msg` is its own line's number, so those come first.
        let catalogue = plain.iter().chain(&phrases).map(|&key| messages[key].clone());
        write(&format!("{code}.catalogue"), catalogue)?;
        let loader = messages.iter().filter_map(|(key, message)| {
            Some(format!("{}\t{message}", key.strip_prefix(LOADER_PREFIX)?))
        });
        write(&format!("{code}.loader"), loader)?;
        own_names.push((code, messages["loader_own_name"].clone()));
    }

    let source = [
        format!("const LANGUAGES: [(&str, &str); {}] = {own_names:?};", own_names.len()),
        format!("const MESSAGES: usize = {};", plain.len() + phrases.len()),
        msg_enum(&plain),
        phrase_enum(&phrases, &english, plain.len()),
    ];
    write("messages.rs", source)?;
    write("codes.txt", codes.iter().cloned())
}

/// English first.
fn language_codes() -> Result<Vec<String>, String> {
    let files = fs::read_dir(FOLDER).map_err(|error| format!("{FOLDER}: {error}"))?;
    let names = files.flatten().filter_map(|file| file.file_name().into_string().ok());
    let mut codes: Vec<String> =
        names.filter_map(|name| Some(name.strip_suffix(".txt")?.into())).collect();
    codes.sort_by_key(|code| (code != "en", code.clone()));
    Ok(codes)
}

/// A file's `key = message` lines.
fn read(code: &str) -> Result<Messages, String> {
    let path = format!("{FOLDER}/{code}.txt");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let mut messages = Messages::new();
    for (number, line) in (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim)) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let entry = line.split_once('=').map(|(key, message)| (key.trim(), message.trim()));
        let Some((key, message)) = entry.filter(|(_, message)| !message.is_empty()) else {
            return Err(format!("{path}:{number}: expected `key = message`"));
        };
        if messages.insert(key.into(), message.into()).is_some() {
            return Err(format!("{path}:{number}: `{key}` is there twice"));
        }
    }
    Ok(messages)
}

fn check(code: &str, messages: &Messages, english: &Messages) -> Result<(), String> {
    for (key, original) in english {
        let message = messages.get(key).ok_or(format!("{code}.txt lacks `{key}`"))?;
        if placeholders(message) != placeholders(original) {
            let names = Vec::from_iter(placeholders(original));
            return Err(format!("{code}.txt: `{key}` must use exactly the placeholders {names:?}"));
        }
    }
    match messages.keys().find(|&key| !english.contains_key(key)) {
        Some(key) => Err(format!("{code}.txt has `{key}`, which en.txt does not")),
        None => Ok(()),
    }
}

fn placeholders(message: &str) -> BTreeSet<&str> {
    message.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect()
}

fn msg_enum(keys: &[&str]) -> String {
    let variants = Vec::from_iter(keys.iter().map(|key| camel_case(key))).join(", ");
    format!(
        "/// A message with no placeholders.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Msg {{ {variants} }}"
    )
}

fn phrase_enum(keys: &[&str], english: &Messages, first_line: usize) -> String {
    let mut variants = String::new();
    let mut arms = String::new();
    for (line, &key) in (first_line..).zip(keys) {
        let variant = camel_case(key);
        let names = placeholders(&english[key]);
        let list = |spell: fn(&&str) -> String| Vec::from_iter(names.iter().map(spell)).join(", ");
        let fields = list(|name| format!("{name}: &'a str"));
        let bindings = list(|name| name.to_string());
        let arguments = list(|name| format!("({name:?}, {name})"));
        variants += &format!("{variant} {{ {fields} }},\n");
        arms += &format!("Self::{variant} {{ {bindings} }} => fill({line}, &[{arguments}]),\n");
    }
    format!(
        "/// A message with placeholders, and the value of each.
        #[derive(Clone, Copy, Debug)]
        pub enum Phrase<'a> {{ {variants} }}

        /// Takes a line of the catalogue, and each placeholder's name and value.
        type Fill<'a> = &'a dyn Fn(usize, &[(&str, &str)]) -> String;

        impl Phrase<'_> {{
            fn with_arguments(self, fill: Fill) -> String {{ match self {{ {arms} }} }}
        }}"
    )
}

fn camel_case(key: &str) -> String {
    let capitalise = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    key.split('_').map(capitalise).collect()
}

fn write(name: &str, lines: impl IntoIterator<Item = String>) -> Result<(), String> {
    let folder = env::var("OUT_DIR").map_err(|error| format!("OUT_DIR: {error}"))?;
    fs::write(Path::new(&folder).join(name), Vec::from_iter(lines).join("\n"))
        .map_err(|error| format!("{name}: {error}"))
}
