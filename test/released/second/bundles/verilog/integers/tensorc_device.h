/* The interface of a library device: a shared library that holds a bundle's kernels and runs them.
 *
 * A variant whose `binary` ends in .so, .dylib or .dll names such a library. The runtime loads it and calls
 * the functions below, from any thread but never two at once on one device. No exception may leave them.
 *
 * Commands (write, copy, dispatch) may return before they are done, and may overlap, but the result must be
 * as if they ran in order: a command waits for each earlier one that writes what it touches, or touches what
 * it writes. `read` and `finish` wait.
 *
 * A function that returns int32_t gives TENSORC_DEVICE_OK, or a failure that tensorc_device_error explains.
 */
#ifndef TENSORC_DEVICE_H
#define TENSORC_DEVICE_H

#include <stdint.h>

#ifdef _WIN32
#define TENSORC_DEVICE_API __declspec(dllexport)
#else
#define TENSORC_DEVICE_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define TENSORC_DEVICE_VERSION 1

enum {
    TENSORC_DEVICE_OK = 0,
    TENSORC_DEVICE_FAILED = 1,
    TENSORC_DEVICE_OUT_OF_MEMORY = 2,
    TENSORC_DEVICE_LOST = 3
};

/* The library defines both. */
typedef struct tensorc_device tensorc_device;
typedef struct tensorc_buffer tensorc_buffer;

/* Zeroed before `open` fills it. The strings last until `close`; null means empty. */
typedef struct tensorc_device_info {
    const char *name;
    const char *driver;
    /* What a variant's `needs` may list, separated by commas. */
    const char *features;
    /* Nonzero if a kernel may wait for one dispatched after it, as kernels joined by a pipe do.
     * The runtime then never waits between two dispatches that follow each other in the host program. */
    uint32_t concurrent;
} tensorc_device_info;

/* Part of a buffer, in bytes. */
typedef struct tensorc_window {
    tensorc_buffer *buffer;
    uint64_t offset;
    uint64_t size;
    uint32_t written;
} tensorc_window;

/* One launch. Its pointers last only until `dispatch` returns. */
typedef struct tensorc_dispatch {
    const char *symbol;
    /* One for each of the variant's bindings, in order. */
    const tensorc_window *windows;
    const uint32_t *scalars;
    uint32_t window_count;
    uint32_t scalar_count;
    uint32_t groups[3];
    uint32_t threads;
} tensorc_dispatch;

/* Fails if `version` is not the TENSORC_DEVICE_VERSION that the library was built with. */
TENSORC_DEVICE_API int32_t tensorc_device_open(uint32_t version, tensorc_device **device, tensorc_device_info *info);

/* Called after `finish`, once every buffer is freed. */
TENSORC_DEVICE_API void tensorc_device_close(tensorc_device *device);

/* `size` is a positive multiple of 256. The contents are undefined. */
TENSORC_DEVICE_API int32_t tensorc_device_allocate(tensorc_device *device, uint64_t size, tensorc_buffer **buffer);

/* Called only when no unfinished command uses the buffer. */
TENSORC_DEVICE_API void tensorc_device_free(tensorc_device *device, tensorc_buffer *buffer);

/* Is done with `data` when it returns. */
TENSORC_DEVICE_API int32_t tensorc_device_write(tensorc_device *device, tensorc_buffer *buffer, uint64_t offset,
                                                const void *data, uint64_t size);

/* Has filled `data` when it returns. */
TENSORC_DEVICE_API int32_t tensorc_device_read(tensorc_device *device, tensorc_buffer *buffer, uint64_t offset,
                                               void *data, uint64_t size);

/* The two ranges do not overlap, but may be in one buffer. */
TENSORC_DEVICE_API int32_t tensorc_device_copy(tensorc_device *device, tensorc_buffer *from, uint64_t from_offset,
                                               tensorc_buffer *to, uint64_t to_offset, uint64_t size);

TENSORC_DEVICE_API int32_t tensorc_device_dispatch(tensorc_device *device, const tensorc_dispatch *dispatch);

/* Waits for every command, and reports a failure of any. */
TENSORC_DEVICE_API int32_t tensorc_device_finish(tensorc_device *device);

/* Explains the last failure on this thread, that of `open` included. The text lasts until the next call. */
TENSORC_DEVICE_API const char *tensorc_device_error(void);

#ifdef __cplusplus
}
#endif

#endif
