#include "hfb/draw/resources.h"

#include <assert.h>

#include "hfb/base/memory.h"
#include "hfb/draw/atlas_internal.h"
#include "hfb/draw/font_internal.h"
#include "hfb/draw/resources_internal.h"

typedef enum slot_use {
    SLOT_FREE,
    SLOT_LIVE,
    SLOT_DYING, // The frame being built may still draw it, so the slot cannot be reused yet.
} slot_use;

typedef struct slot {
    uint32_t generation;
    slot_use use;
    void *attached;
} slot;

struct hfb_resources {
    slot *slots;
    size_t slot_count;
    size_t slot_capacity;
    hfb_uploads uploads;
    hfb_font *fonts[2]; // Regular and bold, each opened when first used.
    hfb_atlas *atlas;
};

hfb_resources *hfb_resources_create(void)
{
    hfb_resources *resources = hfb_alloc(1, sizeof *resources);
    resources->atlas = hfb_atlas_create(resources);
    return resources;
}

void hfb_resources_destroy(hfb_resources *resources)
{
    if (resources == NULL) {
        return;
    }
    hfb_atlas_destroy(resources->atlas);
    hfb_font_close(resources->fonts[0]);
    hfb_font_close(resources->fonts[1]);
    hfb_uploads_free(&resources->uploads);
    for (size_t i = 0; i < resources->slot_count; i++) {
        free(resources->slots[i].attached);
    }
    free(resources->slots);
    free(resources);
}

hfb_font *hfb_resources_font(hfb_resources *resources, bool bold)
{
    if (resources->fonts[bold] == NULL) {
        resources->fonts[bold] = hfb_font_open(bold);
    }
    return resources->fonts[bold];
}

hfb_atlas *hfb_resources_atlas(hfb_resources *resources)
{
    return resources->atlas;
}

static hfb_texture claim_slot(hfb_resources *resources)
{
    uint32_t index = 0;
    while (index < resources->slot_count && resources->slots[index].use != SLOT_FREE) {
        index++;
    }
    if (index == resources->slot_count) {
        resources->slots = hfb_grow(resources->slots, &resources->slot_capacity,
                                    ++resources->slot_count, sizeof(slot));
        resources->slots[index] = (slot){0};
    }
    resources->slots[index].use = SLOT_LIVE;
    return (hfb_texture){index, ++resources->slots[index].generation};
}

hfb_texture hfb_resources_queue(hfb_resources *resources, hfb_upload upload)
{
    if (upload.kind != HFB_UPLOAD_GLYPH && upload.kind != HFB_UPLOAD_DESTROY) {
        upload.texture = claim_slot(resources);
    }
    hfb_uploads *queue = &resources->uploads;
    queue->items = hfb_grow(queue->items, &queue->capacity, queue->count + 1, sizeof upload);
    queue->items[queue->count++] = upload;
    return upload.texture;
}

// NULL for a zeroed or stale handle.
static slot *live_slot(const hfb_resources *resources, hfb_texture handle)
{
    slot *owner = handle.slot < resources->slot_count ? &resources->slots[handle.slot] : NULL;
    const bool live =
        owner != NULL && owner->use == SLOT_LIVE && owner->generation == handle.generation;
    return live ? owner : NULL;
}

void hfb_resources_attach(hfb_resources *resources, hfb_texture handle, void *block)
{
    resources->slots[handle.slot].attached = block;
}

const void *hfb_resources_attached(const hfb_resources *resources, hfb_texture handle)
{
    const slot *owner = live_slot(resources, handle);
    return owner != NULL ? owner->attached : NULL;
}

hfb_uploads hfb_resources_take_uploads(hfb_resources *resources)
{
    const hfb_uploads taken = resources->uploads;
    resources->uploads = (hfb_uploads){0};
    for (size_t i = 0; i < taken.count; i++) {
        if (taken.items[i].kind == HFB_UPLOAD_DESTROY) {
            resources->slots[taken.items[i].texture.slot].use = SLOT_FREE;
        }
    }
    return taken;
}

void hfb_uploads_free(hfb_uploads *uploads)
{
    for (size_t i = 0; i < uploads->count; i++) {
        free(uploads->items[i].pixels);
    }
    free(uploads->items);
    *uploads = (hfb_uploads){0};
}

static hfb_texture queue_picture(hfb_resources *resources, const hfb_texture_desc *desc, bool tiled)
{
    assert(desc->width > 0 && desc->height > 0);
    const size_t size = (size_t)desc->width * (size_t)desc->height * 4;
    uint8_t *pixels = hfb_duplicate(desc->rgba, size);
    // Premultiplied, so that filtering never lets a clear pixel's colour show.
    for (uint8_t *pixel = pixels; pixel < pixels + size; pixel += 4) {
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
    return hfb_resources_queue(resources, (hfb_upload){.kind = HFB_UPLOAD_PICTURE,
                                                       .width = desc->width,
                                                       .height = desc->height,
                                                       .nearest = desc->nearest,
                                                       .tiled = tiled,
                                                       .pixels = pixels});
}

hfb_texture hfb_texture_create(hfb_resources *resources, const hfb_texture_desc *desc)
{
    return queue_picture(resources, desc, false);
}

hfb_texture hfb_texture_create_tiled(hfb_resources *resources, const hfb_texture_desc *desc)
{
    return queue_picture(resources, desc, true);
}

void hfb_texture_destroy(hfb_resources *resources, hfb_texture texture)
{
    slot *owner = live_slot(resources, texture);
    if (owner != NULL) {
        free(owner->attached);
        *owner = (slot){.generation = owner->generation, .use = SLOT_DYING};
        hfb_resources_queue(resources,
                            (hfb_upload){.kind = HFB_UPLOAD_DESTROY, .texture = texture});
    }
}
