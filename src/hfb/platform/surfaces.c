#include "hfb/platform/surfaces_internal.h"

#include "hfb/base/memory.h"

extern const hfb_span hfb_shader_surface_glsl;
extern const hfb_span hfb_shader_surface_vert;
extern const hfb_span hfb_shader_surface_frag;
extern const hfb_span hfb_shader_grain_vert;
extern const hfb_span hfb_shader_grain_frag;

// The programs are one for each shading, and then these.
enum {
    BALLS = HFB_SHADINGS,
    PUFFS,
    PROGRAMS,
};

typedef struct gl_surface {
    GLuint buffer; // Vertices, then indices. 0 while the slot holds no surface.
    size_t vertex_bytes;
    GLsizei index_count;
} gl_surface;

struct hfb_surfaces {
    const hfb_gl *gl;
    const hfb_textures *textures;
    GLuint array;
    GLuint grain_buffer;
    GLuint white;
    GLuint programs[PROGRAMS]; // Each is 0 until first used.
    gl_surface *slots;
    size_t slot_count;
    size_t slot_capacity;
};

hfb_surfaces *hfb_surfaces_create(const hfb_gl *gl, const hfb_textures *textures)
{
    hfb_surfaces *pass = hfb_alloc(1, sizeof *pass);
    pass->gl = gl;
    pass->textures = textures;
    gl->GenBuffers(1, &pass->grain_buffer);
    gl->GenVertexArrays(1, &pass->array);
    gl->BindVertexArray(pass->array);
    for (GLuint i = 0; i < 3; i++) {
        gl->EnableVertexAttribArray(i);
    }
    const hfb_color white = HFB_WHITE;
    gl->GenTextures(1, &pass->white);
    gl->BindTexture(GL_TEXTURE_2D, pass->white);
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &white);
    gl->Enable(GL_PROGRAM_POINT_SIZE);
    return pass;
}

void hfb_surfaces_destroy(hfb_surfaces *pass)
{
    free(pass->slots);
    free(pass);
}

static void create(hfb_surfaces *pass, const hfb_upload *upload)
{
    const size_t slot = upload->texture.slot;
    pass->slots = hfb_grow(pass->slots, &pass->slot_capacity, slot + 1, sizeof(gl_surface));
    while (pass->slot_count <= slot) {
        pass->slots[pass->slot_count++] = (gl_surface){0};
    }
    gl_surface *surface = &pass->slots[slot];
    *surface = (gl_surface){0, (size_t)upload->width * sizeof(hfb_vertex), upload->height};
    const size_t size = surface->vertex_bytes + (size_t)upload->height * sizeof(uint32_t);
    pass->gl->GenBuffers(1, &surface->buffer);
    pass->gl->BindBuffer(GL_ARRAY_BUFFER, surface->buffer);
    pass->gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, upload->pixels, GL_STATIC_DRAW);
}

void hfb_surfaces_prepare(hfb_surfaces *pass, const hfb_frame *frame, const hfb_uploads *uploads)
{
    for (size_t i = 0; i < uploads->count; i++) {
        if (uploads->items[i].kind == HFB_UPLOAD_SURFACE) {
            create(pass, &uploads->items[i]);
        }
    }
    if (frame->grain_count > 0) {
        pass->gl->BindBuffer(GL_ARRAY_BUFFER, pass->grain_buffer);
        pass->gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(frame->grain_count * sizeof(hfb_grain)),
                             frame->grains, GL_STREAM_DRAW);
    }
}

void hfb_surfaces_retire(hfb_surfaces *pass, const hfb_uploads *uploads)
{
    for (size_t i = 0; i < uploads->count; i++) {
        const size_t slot = uploads->items[i].texture.slot;
        if (uploads->items[i].kind == HFB_UPLOAD_DESTROY && slot < pass->slot_count) {
            pass->gl->DeleteBuffers(1, &pass->slots[slot].buffer);
            pass->slots[slot] = (gl_surface){0};
        }
    }
}

typedef struct vec4 {
    hfb_vec3 xyz;
    float w;
} vec4;

static void set_vectors(const hfb_gl *gl, GLuint program, const char *name, const vec4 *vectors,
                        size_t count)
{
    gl->Uniform4fv(gl->GetUniformLocation(program, name), (GLsizei)count, (const float *)vectors);
}

static bool use_program(hfb_surfaces *pass, uint32_t which, const hfb_frame *frame,
                        const hfb_space *space, hfb_error *error)
{
    static const char *const defines[PROGRAMS] = {
        "#define LIT\n",  "#define LAND\n",  "#define PLAIN_LAND\n", "#define UNLIT\n",
        "#define VEIL\n", "#define BALLS\n", "#define PUFFS\n"};
    static const char *const samplers[] = {"first", "second", "third"};
    const hfb_gl *gl = pass->gl;
    if (pass->programs[which] == 0) {
        const bool grains = which >= BALLS;
        const hfb_program_desc desc = {defines[which], hfb_shader_surface_glsl,
                                       grains ? hfb_shader_grain_vert : hfb_shader_surface_vert,
                                       grains ? hfb_shader_grain_frag : hfb_shader_surface_frag};
        pass->programs[which] = hfb_gl_program(gl, &desc, error);
    }
    const GLuint program = pass->programs[which];
    if (program == 0) {
        return false;
    }
    gl->UseProgram(program);
    for (GLint i = 0; i < (GLint)HFB_COUNT(samplers); i++) {
        gl->Uniform1i(gl->GetUniformLocation(program, samplers[i]), i);
    }
    const hfb_mat4 matrix =
        hfb_lens_matrix(&space->lens, hfb_v2((float)frame->width, (float)frame->height));
    gl->UniformMatrix4fv(gl->GetUniformLocation(program, "to_clip"), 1, GL_FALSE,
                         matrix.columns[0]);
    const hfb_fog fog = space->fog;
    const vec4 scene[] = {
        {space->light.toward, space->light.ambient},
        {space->lens.eye, space->lens.focal * space->resolution},
        {hfb_gl_rgb(fog.color), 0},
        {{fog.start, fog.end > fog.start ? 1 / (fog.end - fog.start) : 0, 0}, 0},
    };
    set_vectors(gl, program, "scene", scene, HFB_COUNT(scene));
    const bool opaque = which != HFB_VEIL && which != PUFFS;
    (opaque ? gl->Disable : gl->Enable)(GL_BLEND);
    (which == HFB_LAND || which == HFB_PLAIN_LAND ? gl->Enable : gl->Disable)(GL_CULL_FACE);
    gl->DepthMask(opaque);
    return true;
}

static vec4 rgba(hfb_color color)
{
    return (vec4){hfb_gl_rgb(color), (float)(color & 0xff) / 255};
}

static void point_at(const hfb_gl *gl, GLuint attribute, GLint floats, size_t stride, size_t offset)
{
    gl->VertexAttribPointer(attribute, floats, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                            (const void *)offset);
}

static void draw_surface(const hfb_surfaces *pass, const hfb_placed_surface *item)
{
    const hfb_gl *gl = pass->gl;
    const hfb_finish *finish = &item->finish;
    const hfb_placement *place = &item->placement;
    const vec4 shape[] = {{place->axes.x, finish->wave_height},
                          {place->axes.y, finish->waves},
                          {place->axes.z, finish->phase},
                          {place->position, 0}};
    vec4 paint[] = {rgba(finish->color),
                    rgba(finish->glow),
                    {{finish->blend, finish->low_level, 0}, 0},
                    {.w = 0},
                    {.w = 0},
                    {.w = 0}};
    for (GLenum i = HFB_COUNT(finish->textures); i-- > 0;) { // The other passes expect unit 0.
        const hfb_gl_texture *texture = hfb_textures_find(pass->textures, finish->textures[i]);
        gl->ActiveTexture(GL_TEXTURE0 + i);
        gl->BindTexture(GL_TEXTURE_2D, texture != NULL ? texture->name : pass->white);
        paint[3 + i].xyz = texture != NULL ? texture->mean : hfb_v3(1, 1, 1);
    }
    set_vectors(gl, pass->programs[finish->shading], "shape", shape, HFB_COUNT(shape));
    set_vectors(gl, pass->programs[finish->shading], "paint", paint, HFB_COUNT(paint));
    const gl_surface *surface = &pass->slots[item->surface.slot];
    gl->BindBuffer(GL_ARRAY_BUFFER, surface->buffer);
    gl->BindBuffer(GL_ELEMENT_ARRAY_BUFFER, surface->buffer);
    point_at(gl, 0, 3, sizeof(hfb_vertex), offsetof(hfb_vertex, position));
    point_at(gl, 1, 3, sizeof(hfb_vertex), offsetof(hfb_vertex, normal));
    point_at(gl, 2, 2, sizeof(hfb_vertex), offsetof(hfb_vertex, uv));
    gl->DrawElements(GL_TRIANGLES, surface->index_count, GL_UNSIGNED_INT,
                     (const void *)surface->vertex_bytes);
}

static bool draw_shading(hfb_surfaces *pass, hfb_shading shading, const hfb_frame *frame,
                         const hfb_space *space, hfb_error *error)
{
    bool ready = false;
    for (uint32_t i = 0; i < space->surface_count; i++) {
        const hfb_placed_surface *item = &frame->surfaces[space->first_surface + i];
        const uint32_t slot = item->surface.slot;
        if (item->finish.shading != shading || slot >= pass->slot_count ||
            pass->slots[slot].buffer == 0) {
            continue;
        }
        if (!ready && !use_program(pass, shading, frame, space, error)) {
            return false;
        }
        ready = true;
        draw_surface(pass, item);
    }
    return true;
}

static bool draw_grains(hfb_surfaces *pass, uint32_t which, const hfb_frame *frame,
                        const hfb_space *space, hfb_error *error)
{
    const hfb_gl *gl = pass->gl;
    const uint32_t count = space->grain_counts[which - BALLS];
    if (count == 0) {
        return true;
    }
    if (!use_program(pass, which, frame, space, error)) {
        return false;
    }
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->grain_buffer);
    point_at(gl, 0, 3, sizeof(hfb_grain), offsetof(hfb_grain, position));
    point_at(gl, 1, 1, sizeof(hfb_grain), offsetof(hfb_grain, radius));
    gl->VertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(hfb_grain),
                            (const void *)offsetof(hfb_grain, color));
    const uint32_t first = space->first_grain + (which == PUFFS ? space->grain_counts[0] : 0);
    gl->DrawArrays(GL_POINTS, (GLint)first, (GLsizei)count);
    return true;
}

bool hfb_surfaces_draw(hfb_surfaces *pass, const hfb_frame *frame, const hfb_space *space,
                       hfb_error *error)
{
    const hfb_gl *gl = pass->gl;
    if (space->surface_count + space->grain_counts[0] + space->grain_counts[1] == 0) {
        return true;
    }
    gl->BindVertexArray(pass->array);
    gl->Enable(GL_DEPTH_TEST);
    if (space->solid_count == 0) {
        gl->DepthMask(GL_TRUE);
        gl->Clear(GL_DEPTH_BUFFER_BIT);
    }
    bool drawn = true;
    for (hfb_shading shading = 0; drawn && shading < HFB_VEIL; shading++) {
        drawn = draw_shading(pass, shading, frame, space, error);
    }
    drawn = drawn && draw_grains(pass, BALLS, frame, space, error) &&
            draw_shading(pass, HFB_VEIL, frame, space, error) &&
            draw_grains(pass, PUFFS, frame, space, error);
    gl->DepthMask(GL_FALSE);
    gl->Disable(GL_CULL_FACE);
    return drawn;
}
