//! Finds `tensorc`, and runs it for the system that Cargo is building for.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use tensorc_bundle::Bundle;

use crate::cargo::{System, warn, watch};
use crate::{Model, Result};

pub struct Compiler(PathBuf);

impl Compiler {
    pub fn find() -> Result<Self> {
        println!("cargo::rerun-if-env-changed=TENSORC");
        let program = env::var_os("TENSORC").unwrap_or_else(|| "tensorc".into());
        let path = which::which(&program).map_err(|_| {
            format!("cannot find the compiler {program:?}; put tensorc on the PATH, or set TENSORC to its full path")
        })?;
        watch(&path);
        Ok(Self(path))
    }

    /// The bundles for the targets, best first. There is at least one.
    pub fn compile_all(&self, model: &Model, folder: &Path) -> Result<Vec<Bundle>> {
        let (system, mut bundles) = (System::from_env(), Vec::new());
        let triple = &system.triple;
        for target in model.targets.iter().filter(|target| system.has_target(target)) {
            let cpus = model.cpus.clone().unwrap_or_else(|| default_cpus(&system));
            let flags = match target.as_str() {
                "cpu" => vec![format!("--triple={triple}"), format!("--cpu={}", cpus.join(","))],
                "metal" => vec![format!("--triple={triple}")],
                _ => Vec::new(),
            };
            bundles.push(self.compile(model, target, &flags, &folder.join(format!("{}.bundle", bundles.len())))?);
        }
        if bundles.is_empty() {
            return Err(format!("none of the targets {:?} exists on {triple}; add \"cpu\"", model.targets).into());
        }
        Ok(bundles)
    }

    fn compile(&self, model: &Model, target: &str, flags: &[String], bundle: &Path) -> Result<Bundle> {
        let mut command = Command::new(&self.0);
        // With `./`, a model's name cannot be taken for a flag or a subcommand.
        command.arg(Path::new(".").join(&model.path)).arg(format!("--target={target}")).args(flags);
        command.args(flags_for(target, model));
        if let Some(weights) = &model.weights {
            command.arg("--weights").arg(Path::new(".").join(weights));
        }
        let output = command.arg("--print-files").arg("-o").arg(bundle).env("NO_COLOR", "1").output();
        let output = output.map_err(|cause| format!("cannot run {}: {cause}", self.0.display()))?;
        // A file that this script writes would always look new to Cargo.
        let is_watched = |file: &&Path| model.text.is_none() || *file != model.path;
        String::from_utf8_lossy(&output.stdout).lines().map(Path::new).filter(is_watched).for_each(watch);
        let said = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            return Err(
                format!("{said}tensorc failed on {} for {target} ({})", model.path.display(), output.status).into()
            );
        }
        said.lines().filter_map(|line| line.strip_prefix("warning: ")).for_each(warn);
        Ok(crate::read_bundle(bundle)?)
    }
}

/// The script's flags, less those that are for another of its targets, which this one would refuse.
fn flags_for<'a>(target: &str, model: &'a Model) -> Vec<&'a OsString> {
    let is_for_others = |flag: &str| {
        let takes = |target: &str| match flag.split('=').next() {
            Some("--gpu" | "--features") => target != "cpu",
            Some("--blas") => target == "cpu",
            _ => true,
        };
        !takes(target) && model.targets.iter().any(|other| takes(other))
    };
    let (mut flags, mut kept) = (model.flags.iter(), Vec::new());
    while let Some(flag) = flags.next() {
        if !flag.to_str().is_some_and(is_for_others) {
            kept.push(flag);
        } else if flag == "--gpu" || flag == "--features" {
            // Its value is the next word.
            flags.next();
        }
    }
    kept
}

/// The last processor asks for nothing that Cargo does not promise.
fn default_cpus(system: &System) -> Vec<String> {
    let has = |wanted: &[&str]| wanted.iter().all(|feature| system.has_feature(feature));
    let v3 = has(&["avx2", "fma", "f16c", "bmi1", "bmi2", "lzcnt", "movbe"]);
    let v4 = v3 && has(&["avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl"]);
    let cpus: &[&str] = match &*system.architecture {
        "x86_64" if v4 => &["x86-64-v4"],
        "x86_64" if v3 => &["x86-64-v4", "x86-64-v3"],
        "x86_64" => &["x86-64-v4", "x86-64-v3", "x86-64"],
        _ => &["generic"],
    };
    cpus.iter().map(|cpu| cpu.to_string()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_goes_to_the_targets_that_take_it() {
        let model = Model::new("m").flag("--gpu").flag("amd").flag("--blas").flag("--features=f16").flag("--exact");
        let both = model.clone().targets(["vulkan", "cpu"]);
        assert_eq!(flags_for("cpu", &both), ["--blas", "--exact"]);
        assert_eq!(flags_for("vulkan", &both), ["--gpu", "amd", "--features=f16", "--exact"]);
        // The compiler is to refuse one that no target takes.
        assert_eq!(flags_for("cpu", &model).len(), 5);
    }

    #[test]
    fn processors_follow_the_target_and_its_features() {
        let last = |triple: &str, features: &str| {
            let architecture = triple.split('-').next().unwrap().into();
            default_cpus(&System { triple: triple.into(), architecture, features: features.into() }).pop().unwrap()
        };
        assert_eq!(last("x86_64-pc-windows-msvc", "sse,sse2,avx2"), "x86-64");
        assert_eq!(last("x86_64-unknown-linux-gnu", "avx2,bmi1,bmi2,f16c,fma,lzcnt,movbe"), "x86-64-v3");
        assert_eq!(last("aarch64-apple-ios", "neon"), "generic");
    }
}
