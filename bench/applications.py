"""Programs of other kinds than those that the compiler was tuned on, written as their users write them in JAX."""

from __future__ import annotations

import jax
import jax.numpy as jnp
import numpy as np
from jax import Array, lax
from jax.experimental import sparse
from programs import Arg, Tree, Work, neighbours, work

APPLICATIONS = [
    *["sphere_tracing", "oscillators", "viterbi", "page_rank", "deposit_particles"],
    *["edit_distance", "shortest_paths", "knapsack", "sparse_layer", "k_means", "sinkhorn", "decision_forest"],
    *["lattice_boltzmann", "molecular_dynamics", "ising", "option_price", "particle_filter", "kalman_filter"],
    *["linear_recurrence", "mandelbrot", "volume_rendering", "principal_components"],
    *["augment_images", "radiance_field", "crank_nicolson", "unscaled_covariance", "select_columns"],
]


@work
def sphere_tracing(gpu: bool) -> Work:
    """A loop for each pixel, which ends when its ray has hit something."""

    def trace(direction: Array) -> Array:
        def distance(depth: Array) -> Array:
            point = depth * direction / jnp.linalg.norm(direction)
            return jnp.linalg.norm(point % 2 - 1) - 0.6

        def goes_on(state: Tree) -> Array:
            return (state[0] < 64) & (distance(state[1]) > 1e-3)

        return jnp.exp(
            -lax.while_loop(goes_on, lambda state: (state[0] + 1, state[1] + distance(state[1])), (0, 0.0))[1]
        )

    side = 1024 if gpu else 256
    return Work(jax.vmap(jax.vmap(trace)), (Arg((side, side, 3)),))


@work
def oscillators(gpu: bool) -> Work:
    """Many small systems of equations, stepped side by side."""

    def run(x: Array, stiffness: Array) -> Array:
        def step(state: Tree, _: None) -> Tree:
            speed = state[1] - 0.01 * (stiffness**2 * jnp.sin(state[0]) + 0.1 * state[1])
            return (state[0] + 0.01 * speed, speed), None

        return lax.scan(step, (x, jnp.zeros_like(x)), length=500)[0][0]

    return Work(run, (Arg((500_000 if gpu else 10_000,)),) * 2)


@work
def viterbi(gpu: bool) -> Work:
    """Thousands of rounds, each too small for more than one workgroup."""

    def best(emissions: Array, transitions: Array) -> Array:
        def step(scores: Array, emission: Array) -> Tree:
            scores = (scores[:, None] + transitions).max(0) + emission
            return scores - scores.max(), scores

        return lax.scan(step, emissions[0], emissions)[1]

    return Work(best, (Arg((4000, 32)), Arg((32, 32))))


@work
def page_rank(gpu: bool) -> Work:
    """Sparse products in a loop, whose pattern stays the same."""
    nodes, edges = (500_000, 8_000_000) if gpu else (20_000, 300_000)

    def ranks(sources: Array, targets: Array) -> Array:
        shares = 1 / jnp.bincount(sources, length=nodes)[sources]
        return lax.fori_loop(
            0, 20, lambda _, x: 0.15 + 0.85 * jax.ops.segment_sum(x[sources] * shares, targets, nodes), jnp.ones(nodes)
        )

    return Work(ranks, (Arg((edges,), np.int32, high=nodes),) * 2)


@work
def deposit_particles(gpu: bool) -> Work:
    """Moving particles leave their charge on a grid: a scatter in a loop, whose rows change and seldom repeat."""
    count, side = (1_000_000, 512) if gpu else (50_000, 128)

    def charges(places: Array, speeds: Array, weights: Array) -> Array:
        def step(time: Array, grid: Array) -> Array:
            cells = (places + time * speeds) % side
            return grid.at[cells[0], cells[1]].add(weights)

        return lax.fori_loop(0, 20, step, jnp.zeros((side, side)))

    return Work(charges, (Arg((2, count), np.int32, high=side), Arg((2, count), np.int32, high=5), Arg((count,))))


@work
def edit_distance(gpu: bool) -> Work:
    """Many pairs of strings, a row of the table at a time."""
    pairs, length = (4096, 256) if gpu else (128, 128)

    def distance(a: Array, b: Array) -> Array:
        columns = jnp.arange(length + 1)

        def next_row(row: Array, letter: Array) -> Tree:
            kept = jnp.concatenate([row[:1] + 1, jnp.minimum(row[1:] + 1, row[:-1] + (b != letter))])
            return lax.cummin(kept - columns) + columns, None

        return lax.scan(next_row, columns, a)[0][-1]

    return Work(jax.vmap(distance), (Arg((pairs, length), np.int32, high=4),) * 2)


@work
def shortest_paths(gpu: bool) -> Work:
    """Floyd and Warshall's algorithm."""
    n = 1024 if gpu else 256
    return Work(
        lambda d: lax.fori_loop(0, n, lambda k, d: jnp.minimum(d, d[:, k, None] + d[k]), abs(d)), (Arg((n, n)),)
    )


@work
def knapsack(gpu: bool) -> Work:
    items, capacity = (500, 1_000_000) if gpu else (200, 50_000)

    def best(weights: Array, values: Array) -> Array:
        def consider(table: Array, item: Tree) -> Tree:
            taken = jnp.where(jnp.arange(capacity) >= item[0], jnp.roll(table, item[0]) + item[1], 0)
            return jnp.maximum(table, taken), None

        return lax.scan(consider, jnp.zeros(capacity), (weights, abs(values)))[0]

    return Work(best, (Arg((items,), np.int32, high=capacity // 50), Arg((items,))))


@work
def sparse_layer(gpu: bool) -> Work:
    """A sparse matrix and its transpose, each times a dense one."""
    n, entries = (100_000, 2_000_000) if gpu else (10_000, 100_000)

    def layer(values: Array, places: Array, x: Array) -> Array:
        matrix = sparse.BCOO((values, places), shape=(n, n))
        return jnp.asarray(matrix.T @ jnp.tanh(matrix @ x))

    return Work(layer, (Arg((entries,), scale=0.2), Arg((entries, 2), np.int32, high=n), Arg((n, 32))))


@work
def k_means(gpu: bool) -> Work:
    points, clusters = (500_000, 64) if gpu else (20_000, 32)

    def fit(x: Array) -> Array:
        def improve(_: Array, centres: Array) -> Array:
            nearest = ((x[:, None] - centres) ** 2).sum(-1).argmin(1)
            return jax.ops.segment_sum(x, nearest, clusters) / jnp.bincount(nearest, length=clusters)[:, None]

        return lax.fori_loop(0, 10, improve, x[:clusters])

    return Work(fit, (Arg((points, 16)),))


@work
def sinkhorn(gpu: bool) -> Work:
    """Optimal transport between two clouds of points, in logarithms."""

    def potentials(x: Array, y: Array) -> Tree:
        cost = ((x[:, None] - y) ** 2).sum(-1) / 0.1

        def balance(_: Array, state: Tree) -> Tree:
            f = -jax.nn.logsumexp(state[1] - cost, 1)
            return f, -jax.nn.logsumexp(f[:, None] - cost, 0)

        return lax.fori_loop(0, 20, balance, (jnp.zeros(len(x)), jnp.zeros(len(y))))

    return Work(potentials, (Arg((4096 if gpu else 512, 3)),) * 2)


@work
def decision_forest(gpu: bool) -> Work:
    samples, trees, depth, features = 100_000 if gpu else 4000, 100, 8, 32

    def predict(sample: Array, tested: Array, thresholds: Array) -> Array:
        def descend(_: Array, node: Array) -> Array:
            return 2 * node + (sample[tested[node]] > thresholds[node])

        return thresholds[lax.fori_loop(0, depth, descend, 1)]

    forest = jax.vmap(jax.vmap(predict, (None, 0, 0)), (0, None, None))
    nodes = (trees, 2 << depth)
    return Work(
        lambda *arrays: forest(*arrays).mean(1),
        (Arg((samples, features)), Arg(nodes, np.int32, high=features), Arg(nodes)),
    )


@work
def lattice_boltzmann(gpu: bool) -> Work:
    """A fluid on a grid with nine velocities, which are the last axis."""
    side = 1024 if gpu else 128
    velocities = np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)])
    weights = (4 / 9 / 4 ** abs(velocities).sum(1)).astype(np.float32)

    def step(_: Array, f: Array) -> Array:
        density = f.sum(-1, keepdims=True)
        flow = f @ velocities / density
        along = flow @ velocities.T
        f += (weights * density * (1 + 3 * along + 4.5 * along**2 - 1.5 * (flow**2).sum(-1, keepdims=True)) - f) / 0.8
        return jnp.stack([jnp.roll(f[..., i], shift, (0, 1)) for i, shift in enumerate(velocities)], -1)

    return Work(lambda noise: lax.fori_loop(0, 50, step, weights * (1 + noise)), (Arg((side, side, 9), scale=0.1),))


@work
def molecular_dynamics(gpu: bool) -> Work:
    """Forces are the gradient of an energy, which is summed over lists of neighbours."""
    atoms = 100_000 if gpu else 4000

    def run(x: Array, near: Array) -> Array:
        def energy(x: Array) -> Array:
            inverse = (1 + ((x[:, None] - x[near]) ** 2).sum(-1)) ** -3
            return (inverse**2 - inverse).sum()

        def step(_: Array, state: Tree) -> Tree:
            speed = state[1] - 0.01 * jax.grad(energy)(state[0])
            return state[0] + 0.01 * speed, speed

        return lax.fori_loop(0, 10, step, (x, jnp.zeros_like(x)))[1]

    return Work(run, (Arg((atoms, 3)), Arg((atoms, 32), np.int32, high=atoms)))


@work
def ising(gpu: bool) -> Work:
    """Metropolis steps, on the two colours of a chessboard in turn."""
    side = 2048 if gpu else 256

    def run(spins: Array, seed: Array) -> Array:
        colours = jnp.indices(spins.shape).sum(0) % 2

        def sweep(turn: Array, spins: Array) -> Array:
            chance = jax.random.uniform(jax.random.fold_in(jax.random.key(seed), turn), spins.shape)
            flips = (chance < jnp.exp(-0.8 * spins * neighbours(spins))) & (colours == turn % 2)
            return jnp.where(flips, -spins, spins)

        return lax.fori_loop(0, 40, sweep, 2 * spins - 1)

    return Work(run, (Arg((side, side), np.int8, high=2), Arg((), np.int32, high=100)))


@work
def option_price(gpu: bool) -> Work:
    """An Asian option by Monte Carlo, with its sensitivities."""
    paths, days = 200_000 if gpu else 4000, 250

    def price(market: Array, seed: Array) -> Array:
        spot, volatility = 100 + market[0], 0.2 + 0.01 * market[1]
        shocks = jax.random.normal(jax.random.key(seed), (paths, days))
        prices = spot * jnp.exp(jnp.cumsum(volatility * shocks / days**0.5 - volatility**2 / (2 * days), 1))
        return jnp.maximum(prices.mean(1) - 100, 0).mean()

    return Work(jax.value_and_grad(price), (Arg((2,)), Arg((), np.int32, high=100)))


@work
def particle_filter(gpu: bool) -> Work:
    """It resamples at every step, by searching the running sum of the weights."""
    count = 1_000_000 if gpu else 50_000

    def track(observations: Array, seed: Array) -> Array:
        def step(particles: Array, given: Tree) -> Tree:
            particles = 0.9 * particles + jax.random.normal(given[1], (count,))
            weights = jax.nn.softmax(-0.5 * (given[0] - particles) ** 2)
            chosen = jnp.searchsorted(jnp.cumsum(weights), (jnp.arange(count) + 0.5) / count)
            return particles[chosen], weights @ particles

        keys = jax.random.split(jax.random.key(seed), len(observations))
        return lax.scan(step, jnp.zeros(count), (observations, keys))[1]

    return Work(track, (Arg((20,)), Arg((), np.int32, high=100)))


@work
def kalman_filter(gpu: bool) -> Work:
    """A long chain of tiny products and solves."""

    def track(observations: Array, drift: Array, sensor: Array) -> Array:
        motion = 0.9 * jnp.eye(6) + drift

        def step(state: Tree, seen: Array) -> Tree:
            mean, spread = motion @ state[0], motion @ state[1] @ motion.T + 0.1 * jnp.eye(6)
            gain = jnp.linalg.solve(sensor @ spread @ sensor.T + jnp.eye(3), sensor @ spread).T
            mean += gain @ (seen - sensor @ mean)
            return (mean, spread - gain @ sensor @ spread), mean

        return lax.scan(step, (jnp.zeros(6), jnp.eye(6)), observations)[1]

    return Work(track, (Arg((1000, 3)), Arg((6, 6), scale=0.02), Arg((3, 6))))


@work
def linear_recurrence(gpu: bool) -> Work:
    """A state-space layer, as an associative scan."""

    def run(gates: Array, x: Array) -> Array:
        return lax.associative_scan(lambda a, b: (a[0] * b[0], b[0] * a[1] + b[1]), (jax.nn.sigmoid(gates), x), axis=1)[
            1
        ]

    return Work(run, (Arg((8, 4096, 1024) if gpu else (2, 2048, 256)),) * 2)


@work
def mandelbrot(gpu: bool) -> Work:
    side = 2048 if gpu else 256

    def escape_times(shift: Array) -> Array:
        c = jnp.linspace(-2, 1, side) + 1j * jnp.linspace(-1.5, 1.5, side)[:, None] + shift

        def step(_: Array, state: Tree) -> Tree:
            inside = abs(state[0]) < 2
            return jnp.where(inside, state[0] ** 2 + c, state[0]), state[1] + inside

        return lax.fori_loop(0, 100, step, (c, jnp.zeros(c.shape)))[1]

    return Work(escape_times, (Arg((), scale=0.01),))


@work
def volume_rendering(gpu: bool) -> Work:
    """Rays sample a grid of densities and colours, and are composited from the front."""
    rays, side = (262_144, 128) if gpu else (4096, 64)

    def render(grid: Array, directions: Array) -> Array:
        directions /= jnp.linalg.norm(directions, axis=0)
        points = side / 2 * (1 + directions[..., None] * jnp.linspace(0, 1, 64))
        samples = jax.vmap(lambda channel: jax.scipy.ndimage.map_coordinates(channel, list(points), 1))(grid)
        opacity = 1 - jnp.exp(-0.1 * jax.nn.softplus(samples[0]))
        light = jnp.cumprod(1 - opacity, -1) / (1 - opacity)
        return (light * opacity * jax.nn.sigmoid(samples[1:])).sum(-1)

    return Work(render, (Arg((4, side, side, side)), Arg((3, rays))))


@work
def principal_components(gpu: bool) -> Work:
    """Random walks as their first components give them back, and the share of the variance that each explains."""

    def fit(steps: Array) -> Tree:
        x = steps.cumsum(1)
        mean = x.mean(0)
        _, values, axes = jnp.linalg.svd(x - mean, full_matrices=False)
        return mean + (x - mean) @ axes[:16].T @ axes[:16], values**2 / (values**2).sum()

    return Work(fit, (Arg((16_384, 512) if gpu else (2000, 200)),))


@work
def augment_images(gpu: bool) -> Work:
    """Pictures with their three channels last are padded, cropped at random, mirrored and normalised."""
    batch = 8192 if gpu else 256

    def augment(image: Array, key: Array) -> Array:
        row, column = jax.random.randint(key, (2,), 0, 9)
        crop = lax.dynamic_slice(jnp.pad(image, ((4, 4), (4, 4), (0, 0)), "reflect"), (row, column, 0), image.shape)
        return (crop[:, ::-1] - jnp.array([0.49, 0.48, 0.45])) / jnp.array([0.25, 0.24, 0.26])

    return Work(
        lambda images: jax.vmap(augment)(images, jax.random.split(jax.random.key(0), batch)), (Arg((batch, 32, 32, 3)),)
    )


@work
def radiance_field(gpu: bool) -> Work:
    """A positional encoding, which joins twenty narrow parts, and the layer that reads it."""

    def field(points: Array, weights: Array) -> Array:
        waves = [wave(points * 2.0**octave) for octave in range(10) for wave in (jnp.sin, jnp.cos)]
        return jax.nn.relu(jnp.concatenate(waves, -1) @ weights)

    return Work(field, (Arg((1 << 20 if gpu else 20_000, 3)), Arg((60, 16))))


@work
def crank_nicolson(gpu: bool) -> Work:
    """Rods that cool, with a tridiagonal solve in each implicit step."""

    def cool(heat: Array) -> Array:
        beside = jnp.full_like(heat, -0.5)
        band = beside.at[:, 0].set(0), jnp.full_like(heat, 2), beside.at[:, -1].set(0)

        def step(_: Array, heat: Array) -> Array:
            padded = jnp.pad(heat, ((0, 0), (1, 1)))
            return lax.linalg.tridiagonal_solve(*band, 0.5 * (padded[:, 2:] + padded[:, :-2])[..., None])[..., 0]

        return lax.fori_loop(0, 20, step, heat)

    return Work(cool, (Arg((1024 if gpu else 16, 500)),))


@work
def unscaled_covariance(gpu: bool) -> Work:
    """The spectrum of features of which one is in other units, so that the matrix is graded."""
    features = 512 if gpu else 200
    return Work(lambda x: jnp.linalg.eigvalsh(jnp.cov(x.at[0].multiply(100))), (Arg((features, 2 * features)),))


@work
def select_columns(gpu: bool) -> Work:
    """How much each column adds to the span of those before it, by a QR with pivoting."""
    size = 1024 if gpu else 300
    return Work(lambda a: abs(jax.scipy.linalg.qr(a, mode="r", pivoting=True)[0].diagonal()), (Arg((size, size)),))
