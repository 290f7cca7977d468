//! A checkpoint that the second release wrote. Its names are made of private fields, which a rename must not change.

use std::collections::BTreeMap;

use tensorc_tensors::*;

use crate::{assert_close, on_cpu};

const CHECKPOINT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../test/released/second/tensors.safetensors");

/// Each layer, in each kind of container.
#[derive(Clone)]
struct Layers {
    tuple: (nn::Conv, nn::BatchNorm),
    vector: Vec<nn::Linear>,
    array: [nn::LayerNorm; 1],
    map: BTreeMap<String, nn::Embedding>,
    option: Option<nn::RmsNorm>,
    r#box: Box<nn::MultiheadAttention>,
}
impl_tensors!(Layers { tuple, vector, array, map, option, r#box });

#[derive(Clone)]
struct Run {
    layers: Layers,
    adam: optim::AdamW,
    /// A model that is one tensor, and so has no path of its own.
    point: Tensor,
    sgd: optim::Sgd,
    random: Random,
}
impl_tensors!(Run { layers, adam, point, sgd, random });

impl Run {
    fn new(seed: u64, learning_rate: f64) -> Self {
        let mut random = Random::new(seed);
        let layers = Layers {
            tuple: (nn::Conv::new(1, 2, [2], ConvOptions::default(), &mut random), nn::BatchNorm::new(2)),
            vector: vec![nn::Linear::new(2, 2, &mut random)],
            array: [nn::LayerNorm::new(2)],
            map: [("tokens".into(), nn::Embedding::new(2, 2, &mut random))].into(),
            option: Some(nn::RmsNorm::new(2)),
            r#box: nn::MultiheadAttention::new(2, 1, &mut random).into(),
        };
        let point = Tensor::from([1.0, -2.0]);
        let (adam, sgd) = (optim::AdamW::new(&layers, learning_rate), optim::Sgd::new(&point, learning_rate));
        Self { layers, adam, point, sgd: sgd.momentum(0.9), random }
    }

    /// Its result depends on every tensor of the run.
    fn step(mut self) -> Self {
        let noise = self.random.uniform([]);
        let gradients = (self.layers.map_tensors(|x| x + &noise), &self.point + &noise);
        self.adam.step(&mut self.layers, gradients.0);
        self.sgd.step(&mut self.point, gradients.1);
        self
    }
}

#[test]
fn a_released_checkpoint_loads_and_takes_the_step_that_the_release_took() {
    on_cpu(|_| {
        let mut saved = (Run::new(0, 0.0), Run::new(0, 0.0));
        saved.load(CHECKPOINT).unwrap();
        let found = saved.0.step();
        eval(&[&found]).unwrap();
        for ((name, found), (_, expected)) in found.named_tensors().iter().zip(saved.1.named_tensors()) {
            assert_close(name, found, &expected, 1e-5);
        }
    });
}

#[test]
#[ignore = "tools/freeze/run calls it"]
fn write_the_checkpoint() {
    on_cpu(|_| {
        let before = Run::new(0x1234_5678_9abc, 0.1).step();
        (before.clone(), before.step()).save(CHECKPOINT).unwrap();
    });
}
