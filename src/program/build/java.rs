//! Building Java, whatever its package, its class and its file are called.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;

use tree_sitter::Node;

use super::{Allowance, BuildError, Builder, with};
use crate::program::Program;
use crate::program::harness::Signature;
use crate::program::source::Language;
use crate::program::syntax::{self, children, field, has_modifier, text};

/// Without the last, the JVM would write a file outside its folder.
const JVM_FLAGS: [&str; 4] =
    ["-Xmx512m", "-XX:+UseSerialGC", "-Djava.io.tmpdir=.", "-XX:-UsePerfData"];
const LAUNCHER: &str = "TempterLauncher";
const HARNESS: &str = include_str!("../../../assets/harness/TempterHarness.java");
const RUNNER: &str = include_str!("../../../assets/trials/TempterTrials.java");
/// Each trial loads its classes afresh, so they must be quick to load and to compile.
const RUNNER_FLAGS: &str = "-Xmx128m -XX:TieredStopAtLevel=1 -XX:-DontCompileHugeMethods \
    -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote \
    -XX:+DisplayVMOutputToStderr -XX:MaxMetaspaceSize=64m tempter_trials.TempterTrials";
/// What a source that is called by a harness need not import.
const USUAL_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
                             import java.util.stream.*; import java.math.*; ";

/// What the source says of how it is to be built and started.
#[derive(Debug, PartialEq, Eq)]
struct Layout {
    /// Empty if it has none.
    package: String,
    /// The file must be called after its public class.
    file_stem: String,
    main: Option<Main>,
}

#[derive(Debug, PartialEq, Eq)]
struct Main {
    /// The classes that it is in, the outermost first. Java 25 allows it to be in none.
    classes: Vec<String>,
    is_public: bool,
    is_static: bool,
    takes_arguments: bool,
}

impl Builder<'_> {
    pub(super) fn build_java_runner(self) -> Result<Program, BuildError> {
        let mut code = self.source.text.clone();
        code.insert_str(place_for_imports(&code), "import tempter_trials.TempterTrials; ");
        self.build_java(&code, &[("TempterTrials.java", RUNNER)])
    }

    /// Builds `code` together with `files`, each a name and a text.
    pub fn build_java(mut self, code: &str, files: &[(&str, &str)]) -> Result<Program, BuildError> {
        let layout = Layout::of(&self.source.text);
        let file = format!("{}.java", layout.file_stem);
        let harness = self.source.harness.as_ref();
        let launcher = layout.launcher().filter(|_| harness.is_none());
        let launcher_file = format!("{LAUNCHER}.java");
        let mut code = String::from(code);
        self.allowances.clear();
        for (import, class) in stray_imports(&self.source.text) {
            code = code.replacen(import, "", 1);
            self.allowances.push(Allowance::UnusedImport(class.into()));
        }
        let mut files = files.to_vec();
        if harness.is_some() {
            code.insert_str(place_for_imports(&code), USUAL_IMPORTS);
            files.push(("TempterHarness.java", HARNESS));
        }
        files.insert(0, (&file, &code));
        if let Some(launcher) = &launcher {
            files.push((&launcher_file, launcher));
            self.allowances.push(Allowance::InstanceMain);
        }

        let mut arguments = Vec::from(JVM_FLAGS.map(|flag| format!("-J{flag}")));
        let flags = "-J-Duser.language=en -J-XX:TieredStopAtLevel=1 -nowarn -encoding UTF-8";
        arguments.extend(flags.split(' ').map(String::from));
        if self.is_for_trials {
            arguments.extend(
                ["-Xmaxerrs", "10000", "-proc:none", "-g:none", "-XDstringConcat=inline"]
                    .map(String::from),
            );
        }
        arguments.extend(["-d".into(), "classes".into()]);
        // Java 8 does not make the folder itself.
        fs::create_dir(self.folder.path().join("classes"))?;
        for (name, text) in files {
            self.folder.write(name, text)?;
            arguments.push(name.into());
        }
        self.compile(&arguments, &file).map_err(without_usual_imports)?;

        let start = match harness {
            Some(harness) => layout.harness_words(&harness.signature),
            None => vec![layout.main_class().ok_or(BuildError::NoMain)?],
        };
        let javac = Path::new(&self.toolchain.command[0]);
        let java = javac.with_file_name(format!("java{EXE_SUFFIX}"));
        let command = with(vec![java.into()], &JVM_FLAGS);
        let mut command = with(command, &["-cp", "classes"]);
        if self.is_for_trials {
            command.extend(RUNNER_FLAGS.split_whitespace().map(Into::into));
        }
        Ok(self.finish(with(command, &start)))
    }
}

impl Layout {
    fn of(code: &str) -> Self {
        let tree = syntax::parse(code, Language::Java);
        let top = children(tree.root_node());
        let package = top.iter().find(|node| node.kind() == "package_declaration");
        let package = package.and_then(|&node| children(node).pop());
        let public = top.iter().find(|&&node| is_class(node) && has_modifier(node, "public"));
        let public = public.and_then(|&class| field(class, &["name"]));

        let nodes = syntax::outside_functions(tree.root_node()).into_iter();
        let main = nodes.filter_map(|node| Main::of(node, code)).min_by_key(|main| {
            let is_in_main = main.classes.last().is_some_and(|class| class == "Main");
            (!main.is_usual(), !is_in_main, main.classes.len(), !main.takes_arguments)
        });
        Self {
            package: package.map_or("", |name| text(name, code)).split_whitespace().collect(),
            file_stem: public.map_or("Main", |name| text(name, code)).into(),
            main,
        }
    }

    fn full_name(&self, class: &str) -> String {
        format!("{}.{class}", self.package).trim_start_matches('.').into()
    }

    fn main_class(&self) -> Option<String> {
        let class = match &self.main.as_ref()?.classes[..] {
            _ if self.launcher().is_some() => LAUNCHER.into(),
            [] => self.file_stem.clone(),
            classes => classes.join("$"),
        };
        Some(self.full_name(&class))
    }

    /// The harness's class, and the words that tell it which method to call.
    fn harness_words(&self, method: &Signature) -> Vec<String> {
        let class = self.full_name(method.owner.name().unwrap_or(&self.file_stem));
        let mut words = vec!["tempter_harness.TempterHarness".into(), class, method.name.clone()];
        words.extend(method.parameters.iter().map(|parameter| parameter.kind.name.clone()));
        words
    }

    /// A class with the usual `main`, which calls one that only Java 25 could start by itself.
    fn launcher(&self) -> Option<String> {
        let main =
            self.main.as_ref().filter(|main| !main.is_usual() && !main.classes.is_empty())?;
        let class = main.classes.join(".");
        let owner = if main.is_static { class } else { format!("new {class}()") };
        let arguments = if main.takes_arguments { "all" } else { "" };
        let package = match &*self.package {
            "" => String::new(),
            name => format!("package {name};"),
        };
        Some(format!(
            "{package} class {LAUNCHER} {{ public static void main(java.lang.String[] all) \
             throws java.lang.Throwable {{ {owner}.main({arguments}); }} }}"
        ))
    }
}

impl Main {
    fn of(method: Node, code: &str) -> Option<Self> {
        let is_main = method.kind() == "method_declaration"
            && text(field(method, &["name"])?, code) == "main"
            && field(method, &["type"])?.kind() == "void_type"
            && !has_modifier(method, "private");
        let takes_arguments = match syntax::parameters(method)[..] {
            [] => false,
            [only] if text(only, code).contains("String") => true,
            _ => return None,
        };
        let round_it = std::iter::successors(method.parent(), Node::parent);
        let names = round_it.filter(|&it| is_class(it)).filter_map(|it| field(it, &["name"]));
        let mut classes: Vec<String> = names.map(|name| text(name, code).into()).collect();
        classes.reverse();
        let is_public = has_modifier(method, "public");
        let is_static = has_modifier(method, "static");
        is_main.then_some(Self { classes, is_public, is_static, takes_arguments })
    }

    fn is_usual(&self) -> bool {
        self.is_public && self.is_static && self.takes_arguments
    }
}

/// Straight after the `package`, if there is one. Imports that are put there move no line.
fn place_for_imports(code: &str) -> usize {
    let tree = syntax::parse(code, Language::Java);
    let top = children(tree.root_node());
    let package = top.iter().find(|node| node.kind() == "package_declaration");
    package.map_or(0, Node::end_byte)
}

/// javac quotes a faulty line, with a `^` under the fault. What we put in that line is taken out.
fn without_usual_imports(mut error: BuildError) -> BuildError {
    if let BuildError::Rejected { messages, .. } = &mut error {
        let under_imports = format!("\n{}", " ".repeat(USUAL_IMPORTS.len()));
        while let Some((before, after)) = messages.split_once(USUAL_IMPORTS) {
            let (quoted, rest) = after.split_at(after.find('\n').unwrap_or(after.len()));
            let rest = rest.strip_prefix(&under_imports).unwrap_or(rest.trim_start_matches('\n'));
            *messages = format!("{before}{quoted}\n{rest}");
        }
    }
    error
}

/// Each `import` from inside the JDK whose class is never used, with that class. An IDE adds them while
/// a name is half typed, and JDK 9 hid or dropped their packages.
fn stray_imports(code: &str) -> Vec<(&str, &str)> {
    const PACKAGES: [&str; 6] = ["com.sun.", "sun.", "jdk.", "javafx.", "javax.", "org.omg."];
    let uses = |class: &str| syntax::words(code).filter(|&word| word == class).count();
    let stray = |line| {
        let import = str::trim(line);
        let path = import.strip_prefix("import ")?.strip_suffix(';')?.trim();
        let (_, class) = path.rsplit_once('.')?;
        let is_inside = PACKAGES.iter().any(|package| path.starts_with(package));
        (is_inside && uses(class) == 1).then_some((import, class))
    };
    code.lines().filter_map(stray).collect()
}

fn is_class(node: Node) -> bool {
    matches!(
        node.kind(),
        "class_declaration" | "interface_declaration" | "enum_declaration" | "record_declaration"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_main_is_preferred_and_needs_no_launcher() {
        let layout = Layout::of(
            "package hdu.p1010; // public class Old {}
             class Cell { void main() {} }
             public class Bone { static class In { public static void main(String... a) {} } }",
        );
        assert_eq!((&*layout.package, &*layout.file_stem), ("hdu.p1010", "Bone"));
        assert_eq!(layout.launcher(), None);
        assert_eq!(layout.main.unwrap().classes, ["Bone", "In"]);
    }

    #[test]
    fn any_other_main_is_called_by_a_launcher() {
        let call = |code| Layout::of(code).launcher().unwrap();
        assert!(call("class A { void main() {} }").contains("new A().main();"));
        assert!(call("class A { static void main(String[] a) {} }").contains("{ A.main(all);"));
        assert_eq!(Layout::of("class A { int main() { return 0; } }").main, None);
    }
}
