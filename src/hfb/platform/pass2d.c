#include "hfb/platform/pass2d_internal.h"

#include "hfb/base/memory.h"
#include "hfb/base/text.h"

// Covering this many pixels with a cheaper program repays the two changes of program around it.
#define MIN_RUN_AREA 4000.0f

extern const hfb_span hfb_shader_kinds_glsl;
extern const hfb_span hfb_shader_primitive_vert;
extern const hfb_span hfb_shader_primitive_frag;

enum {
    QUAD_VERTICES = 6,
    // A software renderer fills one lot of primitives while it sets up the next, and a lot of this
    // many stays in the processor's cache.
    FLUSH_INTERVAL = 512,
};

enum {
    PLAIN_KINDS = HFB_KIND_FLAT | HFB_KIND_BOX | HFB_KIND_LIGHT | HFB_KIND_TRIANGLE,
    FIGURE_KINDS = PLAIN_KINDS | HFB_KIND_STAR | HFB_KIND_ARC,
    TEXTURED_KINDS = HFB_KIND_GLYPH | HFB_KIND_IMAGE,
};

// The kinds that each program draws, cheapest first.
static const uint32_t program_kinds[] = {
    HFB_KIND_FLAT, HFB_KIND_GLYPH, HFB_KIND_IMAGE,
    PLAIN_KINDS,   FIGURE_KINDS,   FIGURE_KINDS | HFB_KIND_GLYPH,
};

typedef struct program {
    GLuint name; // 0 until first used.
    GLint scale;
} program;

struct hfb_pass2d {
    const hfb_gl *gl;
    GLuint vertex_array;
    GLuint buffer;
    program programs[HFB_COUNT(program_kinds)];
};

// Consecutive primitives.
typedef struct run {
    uint32_t first;
    uint32_t count;
    uint32_t kinds;
    float area;
} run;

static const struct {
    GLenum type;
    size_t offset;
} attributes[] = {
    {GL_FLOAT, offsetof(hfb_primitive, corners[0])},
    {GL_FLOAT, offsetof(hfb_primitive, corners[2])},
    {GL_FLOAT, offsetof(hfb_primitive, origin)},
    {GL_FLOAT, offsetof(hfb_primitive, shape)},
    {GL_FLOAT, offsetof(hfb_primitive, radius)},
    {GL_UNSIGNED_BYTE, offsetof(hfb_primitive, pen.color)},
    {GL_UNSIGNED_BYTE, offsetof(hfb_primitive, pen.fill)},
};

hfb_pass2d *hfb_pass2d_create(const hfb_gl *gl)
{
    hfb_pass2d *pass = hfb_alloc(1, sizeof *pass);
    pass->gl = gl;
    gl->GenBuffers(1, &pass->buffer);
    gl->GenVertexArrays(1, &pass->vertex_array);
    gl->BindVertexArray(pass->vertex_array);
    for (GLuint i = 0; i < HFB_COUNT(attributes); i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribDivisor(i, 1);
    }
    return pass;
}

void hfb_pass2d_destroy(hfb_pass2d *pass)
{
    free(pass);
}

void hfb_pass2d_prepare(hfb_pass2d *pass, const hfb_frame *frame)
{
    pass->gl->BindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    pass->gl->BufferData(GL_ARRAY_BUFFER,
                         (GLsizeiptr)(frame->primitive_count * sizeof(hfb_primitive)),
                         frame->primitives, GL_STREAM_DRAW);
}

// The cheapest program that draws all of `kinds`; past the last if none does.
static size_t program_for(uint32_t kinds)
{
    size_t index = 0;
    while (index < HFB_COUNT(program_kinds) && (kinds & ~program_kinds[index]) != 0) {
        index++;
    }
    return index;
}

// NULL on failure.
static const program *use_program(hfb_pass2d *pass, size_t index, hfb_error *error)
{
    const hfb_gl *gl = pass->gl;
    program *chosen = &pass->programs[index];
    if (chosen->name == 0) {
        char defines[32];
        hfb_text_format(defines, sizeof defines, "#define KINDS %u\n", program_kinds[index]);
        const hfb_program_desc desc = {defines, hfb_shader_kinds_glsl, hfb_shader_primitive_vert,
                                       hfb_shader_primitive_frag};
        chosen->name = hfb_gl_program(gl, &desc, error);
        if (chosen->name == 0) {
            return NULL;
        }
        chosen->scale = gl->GetUniformLocation(chosen->name, "scale");
    }
    gl->UseProgram(chosen->name);
    return chosen;
}

static float area_of(const hfb_primitive *primitive)
{
    const hfb_vec2 *corners = primitive->corners;
    return fabsf(hfb_v2_cross(hfb_v2_sub(corners[2], corners[0]),
                              hfb_v2_sub(corners[3], corners[1]))) /
           2;
}

// The primitives from `first` that all have the same cheapest program.
static run stretch_at(const hfb_primitive *primitives, uint32_t first, uint32_t end)
{
    run stretch = {.first = first};
    const size_t best = program_for((uint32_t)primitives[first].kind);
    for (uint32_t i = first; i < end && program_for((uint32_t)primitives[i].kind) == best; i++) {
        stretch.count++;
        stretch.kinds |= (uint32_t)primitives[i].kind;
        stretch.area += area_of(&primitives[i]);
    }
    return stretch;
}

// Whether one draw of both beats two: only if little of either gets a dearer program than it needs.
static bool should_join(run before, run after)
{
    const size_t joint = program_for(before.kinds | after.kinds);
    const float burdened = (program_for(before.kinds) != joint ? before.area : 0) +
                           (program_for(after.kinds) != joint ? after.area : 0);
    return joint < HFB_COUNT(program_kinds) && burdened < MIN_RUN_AREA;
}

static void draw_instances(const hfb_gl *gl, uint32_t first, uint32_t end)
{
    while (first < end) {
        // OpenGL 3.3 cannot start at a given instance, so the attributes move instead.
        for (GLuint i = 0; i < HFB_COUNT(attributes); i++) {
            const size_t offset = first * sizeof(hfb_primitive) + attributes[i].offset;
            gl->VertexAttribPointer(i, 4, attributes[i].type, attributes[i].type != GL_FLOAT,
                                    sizeof(hfb_primitive), (const void *)offset);
        }
        const uint32_t count = HFB_MIN(end - first, FLUSH_INTERVAL - first % FLUSH_INTERVAL);
        gl->DrawArraysInstanced(GL_TRIANGLES, 0, QUAD_VERTICES, (GLsizei)count);
        first += count;
        if (first % FLUSH_INTERVAL == 0) {
            gl->Flush();
        }
    }
}

static bool draw_run(hfb_pass2d *pass, const hfb_frame *frame, run drawn,
                     const hfb_gl_texture *texture, hfb_error *error)
{
    const hfb_gl *gl = pass->gl;
    const program *chosen = use_program(pass, program_for(drawn.kinds), error);
    if (chosen == NULL) {
        return false;
    }
    gl->Uniform4f(chosen->scale, 2 / (float)frame->width, -2 / (float)frame->height,
                  texture != NULL ? 1 / (float)texture->width : 0,
                  texture != NULL ? 1 / (float)texture->height : 0);
    draw_instances(gl, drawn.first, drawn.first + drawn.count);
    return true;
}

static void set_state(const hfb_pass2d *pass)
{
    const hfb_gl *gl = pass->gl;
    gl->BindVertexArray(pass->vertex_array);
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->buffer);
    gl->Enable(GL_BLEND);
}

bool hfb_pass2d_draw(hfb_pass2d *pass, const hfb_frame *frame, const hfb_batch *batch,
                     const hfb_gl_texture *texture, hfb_error *error)
{
    set_state(pass);
    if (texture != NULL) {
        pass->gl->BindTexture(GL_TEXTURE_2D, texture->name);
    }
    const uint32_t end = batch->first + batch->count;
    run pending = {0};
    for (uint32_t at = batch->first; at < end;) {
        const run next = stretch_at(frame->primitives, at, end);
        at += next.count;
        const bool drawable = texture != NULL || (next.kinds & TEXTURED_KINDS) == 0;
        if (pending.count > 0 && drawable && should_join(pending, next)) {
            pending = (run){pending.first, pending.count + next.count, pending.kinds | next.kinds,
                            pending.area + next.area};
            continue;
        }
        if (pending.count > 0 && !draw_run(pass, frame, pending, texture, error)) {
            return false;
        }
        pending = drawable ? next : (run){0};
    }
    return pending.count == 0 || draw_run(pass, frame, pending, texture, error);
}
