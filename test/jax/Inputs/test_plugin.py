"""JAX on the platform `tensorc`, against JAX on its own CPU."""

# mypy: allow-untyped-defs, allow-untyped-calls

import gc
import os
import subprocess
import sys
import threading
import weakref
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax
from jax.errors import JaxRuntimeError
from jax.experimental import checkify, io_callback

DEVICE, CPU = jax.devices()[0], jax.devices("cpu")[0]
X = np.linspace(-1, 2, 12, dtype=np.float32).reshape(3, 4)
SCALAR = jax.ShapeDtypeStruct((), np.float32)
# Only a test that has failed waits this long.
PATIENCE = 60

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def agrees(function, *arguments, tolerance=1e-5):
    got = jax.tree.leaves(function(*jax.device_put(arguments)))
    with jax.default_device(CPU):
        want = jax.tree.leaves(function(*jax.device_put(arguments)))
    for ours, theirs in zip(got, want, strict=True):
        assert (ours.devices(), theirs.devices()) == ({DEVICE}, {CPU})
        np.testing.assert_allclose(ours, theirs, rtol=tolerance, atol=tolerance / 10, strict=True)


def python(source, **environment):
    command = [sys.executable, "-c", f"import jax, numpy as np\n{source}"]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, check=False)


class Gate:
    """Holds the stream in a callback until it is opened."""

    def __init__(self):
        self.reached, self.opened = threading.Event(), threading.Event()
        self.hold = jax.jit(lambda x: jax.pure_callback(self.wait, SCALAR, x))

    def wait(self, x):
        self.reached.set()
        assert self.opened.wait(PATIENCE)
        return x


def test_it_is_the_default_platform_and_names_its_target():
    assert jax.default_backend() == "tensorc" and jax.device_count() == 1
    assert f'target="{os.environ["TENSORC_TARGET"]}"' in repr(DEVICE)


@pytest.mark.parametrize(
    "dtype", ["bool", "int4", "int8", "uint16", "float8_e4m3fn", "int32", "float16", "bfloat16", "float32", "complex64"]
)
def test_arrays_of_any_strides_cross_unchanged(dtype):
    whole = (np.arange(24) % 5).astype(jnp.dtype(dtype)).reshape(2, 3, 4)
    views = [whole, whole.T, whole[::-1, 1:, ::2], whole[:, 1], whole[:, :0], np.broadcast_to(whole[0, 0], (3, 4))]
    for view in [*views, whole[1, 1, 2]]:
        np.testing.assert_array_equal(jax.device_put(view), view, strict=True)


def test_an_array_is_a_copy_and_moves_between_platforms():
    source = X.copy()
    x = jax.device_put(source).block_until_ready()
    source[:] = 0
    there = jax.device_put(x, CPU)
    back = jax.device_put(there, DEVICE)
    copy = jax.device_put(back, DEVICE, may_alias=False)
    back.delete()
    assert (there.devices(), copy.devices()) == ({CPU}, {DEVICE})
    np.testing.assert_array_equal(copy, X)


def test_eager_operations():
    agrees(lambda x: (jnp.tanh(x @ x.T)[1:, ::-1].sum(0), x.at[1, 2].add(5).argmax(), jnp.zeros((0, 3))), X)


def test_grad_and_vmap():
    agrees(jax.jit(jax.vmap(jax.value_and_grad(lambda x: jax.nn.logsumexp(x * x)))), X)


def test_control_flow():
    def function(x):
        total, rows = lax.scan(lambda total, row: (total + row, jnp.sin(total)), x[0], x)
        doubled = lax.while_loop(lambda y: y.sum() < 100, lambda y: 2 * y, jnp.abs(total))
        return rows, lax.switch(x.argmin(), [jnp.sqrt, jnp.negative], doubled)

    agrees(jax.jit(function), X)


def test_random_numbers():
    def draw(seed):
        first, second = jax.random.split(jax.random.key(seed))
        return jax.random.normal(first, (5,)), jax.random.permutation(second, 7)

    agrees(jax.jit(draw), 3)


def test_64_bits():
    with jax.enable_x64():
        x = jax.jit(lambda x: x + 1)(np.array([2**40]))
        assert (x.dtype, x.tolist()) == (np.int64, [2**40 + 1])


@pytest.mark.parametrize("dtype", [jnp.int4, jnp.float8_e5m2])
def test_narrow_types_keep_their_type(dtype):
    x = jax.jit(jnp.negative)(np.array([1, -3], dtype))
    np.testing.assert_array_equal(x, np.array([-1, 3], dtype), strict=True)


def test_donation_deletes_the_argument_and_spares_its_copies():
    x = jax.device_put(X)
    copy = jax.device_put(x, DEVICE, may_alias=False)
    y = jax.jit(lambda x: x + 1, donate_argnums=0)(x)
    assert x.is_deleted()
    np.testing.assert_array_equal(y, X + 1)
    np.testing.assert_array_equal(copy, X)
    with pytest.raises((RuntimeError, ValueError), match="deleted"):
        x + 1


def test_calls_return_before_they_run():
    gate, step = Gate(), jax.jit(lambda x: x + 1, donate_argnums=0)
    earlier = step(np.float32(0))
    x = gate.hold(np.float32(1))
    for _ in range(10):
        x = step(x)
    assert gate.reached.wait(PATIENCE)
    x.copy_to_host_async()
    assert not x.is_ready() and earlier.is_ready()
    gate.opened.set()
    assert (x, earlier) == (11, 1)


def test_a_program_may_be_dropped_while_it_runs_and_takes_its_callback_with_it():
    gate = Gate()
    x = gate.hold(np.float32(1))
    assert gate.reached.wait(PATIENCE)
    opened, gone = gate.opened, weakref.ref(gate)
    del gate
    jax.clear_caches()
    opened.set()
    assert x == 1
    jax.clear_caches()
    gc.collect()
    # What the stream's thread lets go of is freed when the plugin next enters Python.
    jax.jit(lambda x: x)(x)
    gc.collect()
    assert gone() is None


def test_prints_keep_their_order(capsys):
    @jax.jit
    def count(start):
        lax.fori_loop(0, 2, lambda i, _: jax.debug.print("round {}", start + i, ordered=True), None)
        jax.debug.print("done", ordered=True)

    count(0)
    count(5)
    jax.jit(lambda x: jax.debug.print("x is {x:.1f}", x=x))(1.5)
    jax.effects_barrier()
    assert capsys.readouterr().out == "round 0\nround 1\ndone\nround 5\nround 6\ndone\nx is 1.5\n"


def test_a_key_is_printed_as_its_bits(capsys):
    jax.jit(lambda key: jax.debug.print("{}", key))(jax.random.key(7))
    jax.effects_barrier()
    assert capsys.readouterr().out == "[0 7]\n"


def test_reading_behind_a_full_stream_of_callbacks_ends():
    program = """
import time, jax, numpy as np
step = jax.jit(lambda x: (jax.debug.callback(lambda: time.sleep(0.0005)), x + 1)[1])
x = np.float32(0)
for _ in range(6000):
    x = step(x)
assert np.asarray(x) == 6000
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=300)


def test_pure_callbacks():
    def function(x):
        shapes = {"median": SCALAR, "none": jax.ShapeDtypeStruct((0,), np.int32)}
        on_host = lambda row: {"median": np.median(row), "none": np.zeros(0, np.int64)}
        return jax.vmap(partial(jax.pure_callback, on_host, shapes, vmap_method="sequential"))(2 * x)

    agrees(jax.jit(function), X)


def test_io_callbacks_keep_their_order_and_run_though_unused():
    log = []

    def record(x):
        log.append(float(x))
        return np.float32(len(log))

    @jax.jit
    def function(x):
        io_callback(record, SCALAR, jnp.exp(x), ordered=True)
        return lax.cond(x < 1, lambda: io_callback(record, SCALAR, np.float32(7), ordered=True), lambda: x)

    assert (function(0.0), log) == (2, [1, 7])


@pytest.mark.parametrize(
    ("callback", "message"),
    [(lambda x: 1 // 0, "ZeroDivisionError"), (lambda x: np.int32(1), r"it gave int32\[\] in place of float32\[\]")],
)
def test_a_failed_callback_spoils_what_follows_from_it_and_nothing_else(callback, message):
    spoiled = jax.jit(lambda x: jax.pure_callback(callback, SCALAR, x))(1.0) + 1
    for use in (jax.block_until_ready, np.asarray):
        with pytest.raises(JaxRuntimeError, match=message):
            use(spoiled)
    assert jnp.float32(1) + 1 == 2


def test_a_failed_effect_is_raised_at_the_barrier():
    jax.jit(lambda: jax.debug.callback(lambda: 1 // 0))()
    with pytest.raises(JaxRuntimeError, match="ZeroDivisionError"):
        jax.effects_barrier()
    # JAX 0.11 raises it at each barrier, until another effect has run.
    jax.jit(lambda: jax.debug.callback(lambda: None))()
    jax.effects_barrier()


def test_a_callback_reads_the_arrays_of_its_closure():
    given, made, empty = jax.device_put(X), jnp.sin(X), jnp.zeros(0)
    on_host = lambda x: x * np.asarray(given)[2, 3] + (made * 2)[1, 0] + np.asarray(empty).size
    result = jax.jit(lambda x: jax.pure_callback(on_host, SCALAR, x + 1) + 1)(2.0)
    np.testing.assert_allclose(result, 3 * X[2, 3] + 2 * np.sin(X[1, 0]) + 1, rtol=1e-5)


@pytest.mark.parametrize("use", [np.asarray, jax.block_until_ready, lambda x: jax.device_put(1.0, DEVICE)])
def test_a_callback_that_waits_for_the_device_fails_and_does_not_hang(use):
    # Loading a program would wait for the gate.
    gate, negate = Gate(), jax.jit(jnp.negative).lower(SCALAR).compile()
    call = jax.jit(lambda x: jax.pure_callback(lambda x: use(later), SCALAR, x)).lower(SCALAR).compile()
    result = call(gate.hold(np.float32(1)))
    later: jax.Array = negate(result)
    gate.opened.set()
    with pytest.raises(JaxRuntimeError, match="pass the array to the callback as an argument"):
        result.block_until_ready()


@pytest.mark.skipif(os.environ["TENSORC_TARGET"] != "cpu", reason="a GPU's copies take their turn")
def test_reading_a_result_does_not_wait_for_later_calls():
    gate, earlier = Gate(), jnp.negative(X)
    held = gate.hold(np.float32(1))
    assert gate.reached.wait(PATIENCE)
    np.testing.assert_array_equal(earlier, -X)
    gate.opened.set()
    assert held == 1


def test_threads_share_the_device_with_callbacks():
    twice, results = jax.jit(lambda x: jax.pure_callback(lambda x: 2 * x, SCALAR, x)), {}

    def work(start):
        doubled = [twice(jax.device_put(np.float32(start + i))) for i in range(50)]
        results[start] = jax.device_get(doubled)

    threads = [threading.Thread(target=work, args=[start], daemon=True) for start in (0, 100, 200)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(PATIENCE)
    assert results == {start: [2 * (start + i) for i in range(50)] for start in (0, 100, 200)}


def test_what_the_plugin_cannot_tell_or_do_does_not_end_the_process():
    x = jax.device_put(X)
    compiled = jax.jit(jnp.sin).lower(x).compile()
    assert compiled.runtime_executable().size_of_generated_code_in_bytes() > 0
    assert jax.profiler.device_memory_profile() and x.format.layout.major_to_minor == (0, 1)
    assert [compiled.as_text(), compiled.cost_analysis(), DEVICE.memory_stats()] == [None] * 3
    with pytest.raises(JaxRuntimeError, match="does not share an array's memory"):
        np.from_dlpack(x)


def test_checkify():
    error, _ = jax.jit(checkify.checkify(lambda x: checkify.check(x > 0, "{} is negative", x)))(-1)
    assert "-1 is negative" in error.get()


def test_an_unsupported_operation_names_the_line_that_asks_for_it():
    def function(x):
        return jax.ffi.ffi_call("mystery", SCALAR)(x)

    line = function.__code__.co_firstlineno + 1
    with pytest.raises(JaxRuntimeError, match=rf"(?s)@mystery is not supported.*test_plugin.py:{line}:"):
        jax.jit(function)(1.0)


@pytest.mark.parametrize(("name", "function"), [("eig", jnp.linalg.eigvals), ("schur", jax.scipy.linalg.schur)])
def test_what_runs_on_the_host_says_so(name, function):
    with pytest.warns(UserWarning, match=f"`{name}`: it runs on the host") as warned:
        agrees(jax.jit(lambda x: function(x)), X[:, :3] ** 2)
    assert warned[0].filename == __file__


def test_decompositions_run_on_the_device():
    def function(a):
        square, linalg = a[:, :3], jax.scipy.linalg
        solved = lax.linalg.tridiagonal_solve(jnp.array([0.0, 1, 2]), square[2], jnp.array([3.0, 4, 0]), a)
        forms = linalg.hessenberg(square), lax.linalg.tridiagonal(square)[1:], linalg.qr(a, pivoting=True)
        return jnp.linalg.eigvalsh(square), jnp.linalg.pinv(a), linalg.lu(a), solved, forms

    agrees(jax.jit(function), np.random.RandomState(0).randn(3, 4).astype(np.float32), tolerance=1e-4)


def test_the_compilers_warnings_are_shown():
    with pytest.warns(UserWarning, match="tensorc: the model draws random numbers without a key") as warned:
        lax.rng_uniform(0.0, 1.0, (3,))
    assert warned[0].filename == __file__


def test_a_mesh_of_the_one_device_works_and_a_larger_one_is_refused():
    def per_device(x):
        gathered = lax.all_gather(x, "i", tiled=True)
        scattered = lax.psum_scatter(gathered, "i", tiled=True)
        return lax.pmean(x, "i") + lax.ppermute(scattered, "i", [(0, 0)]) + lax.axis_index("i")

    mesh = jax.sharding.Mesh([DEVICE], "i")
    sharded = jax.shard_map(per_device, mesh=mesh, in_specs=jax.P("i"), out_specs=jax.P("i"))
    np.testing.assert_array_equal(jax.jit(sharded)(X), 2 * X)
    with pytest.raises(ValueError, match="devices"):
        jax.make_mesh((2,), ("i",))


def test_several_processes_are_refused():
    from jax._src.lib import xla_client

    with pytest.raises(JaxRuntimeError, match="one device of one process, and this needs 2 processes"):
        xla_client.make_c_api_client("tensorc", {"num_nodes": 2})


def test_a_process_caches_on_disk_and_exits_with_its_prints_done_and_its_loop_cancelled(tmp_path):
    source = """
print(jax.default_backend())
jax.jit(lambda x: jax.debug.print("{}", x + 1))(1)
jax.jit(lambda x: jax.lax.while_loop(lambda x: x > 0, jax.numpy.sqrt, x))(2.0)
"""
    files = []
    for _ in range(2):
        done = python(source, XDG_CACHE_HOME=str(tmp_path), JAX_PLATFORMS="tensorc,cpu")
        assert (done.returncode, done.stdout) == (0, "tensorc\n2\n"), done.stderr
        files.append({file: file.stat().st_ino for file in (tmp_path / "tensorc").rglob("*") if file.is_file()})
    assert files[0] and files[0] == files[1]
