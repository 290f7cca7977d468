"""Writes cache.onnx. It projects rows into a cache, and sums the cache. Needs onnx."""

import sys

import numpy as np
import onnx

model = onnx.parser.parse_model("""
<ir_version: 10, opset_import: ["": 20]>
step (float[length, 32] rows, int64[length, 1] places, float[8, 32] "past.0")
    => (float total, float[8, 32] "present.0") {
    projected = MatMul(rows, weights)
    "present.0" = ScatterND("past.0", places, projected)
    total = ReduceSum<keepdims = 0>("present.0")
}""")
model.graph.initializer.append(onnx.numpy_helper.from_array(np.tri(32, dtype=np.float32), "weights"))
onnx.save(model, sys.argv[1])
