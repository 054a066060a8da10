#include "hfb/platform/pass3d_internal.h"

#include "hfb/base/memory.h"
#include "hfb/draw/mesh_internal.h"

extern const hfb_span hfb_shader_space_glsl;
extern const hfb_span hfb_shader_solid_vert;
extern const hfb_span hfb_shader_solid_frag;
extern const hfb_span hfb_shader_sky_vert;
extern const hfb_span hfb_shader_sky_frag;

// The attributes of solid.vert.
enum {
    POSITION,
    NORMAL,
    PLACEMENT, // Four vectors.
    COLOR = PLACEMENT + 4,
};

typedef struct gl_mesh {
    GLuint buffer; // 0 while the slot holds no mesh.
    GLsizei vertex_count;
} gl_mesh;

struct hfb_pass3d {
    const hfb_gl *gl;
    GLuint solid_array;
    GLuint empty_array;
    GLuint solid_buffer;
    GLuint solid_program; // Each is 0 until first used.
    GLuint sky_program;
    gl_mesh *meshes; // By slot.
    size_t mesh_count;
    size_t mesh_capacity;
};

hfb_pass3d *hfb_pass3d_create(const hfb_gl *gl)
{
    hfb_pass3d *pass = hfb_alloc(1, sizeof *pass);
    pass->gl = gl;
    gl->GenBuffers(1, &pass->solid_buffer);
    gl->GenVertexArrays(1, &pass->empty_array);
    gl->GenVertexArrays(1, &pass->solid_array);
    gl->BindVertexArray(pass->solid_array);
    for (GLuint i = 0; i <= COLOR; i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribDivisor(i, i >= PLACEMENT);
    }
    return pass;
}

void hfb_pass3d_destroy(hfb_pass3d *pass)
{
    free(pass->meshes);
    free(pass);
}

static void create_mesh(hfb_pass3d *pass, const hfb_upload *upload)
{
    const size_t slot = upload->texture.slot;
    pass->meshes = hfb_grow(pass->meshes, &pass->mesh_capacity, slot + 1, sizeof(gl_mesh));
    while (pass->mesh_count <= slot) {
        pass->meshes[pass->mesh_count++] = (gl_mesh){0};
    }
    gl_mesh *mesh = &pass->meshes[slot];
    mesh->vertex_count = upload->width;
    pass->gl->GenBuffers(1, &mesh->buffer);
    pass->gl->BindBuffer(GL_ARRAY_BUFFER, mesh->buffer);
    pass->gl->BufferData(GL_ARRAY_BUFFER, upload->width * (GLsizeiptr)sizeof(hfb_mesh_vertex),
                         upload->pixels, GL_STATIC_DRAW);
}

void hfb_pass3d_prepare(hfb_pass3d *pass, const hfb_frame *frame, const hfb_uploads *uploads)
{
    for (size_t i = 0; i < uploads->count; i++) {
        if (uploads->items[i].kind == HFB_UPLOAD_MESH) {
            create_mesh(pass, &uploads->items[i]);
        }
    }
    if (frame->solid_count > 0) {
        pass->gl->BindBuffer(GL_ARRAY_BUFFER, pass->solid_buffer);
        pass->gl->BufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(frame->solid_count * sizeof(hfb_solid)),
                             frame->solids, GL_STREAM_DRAW);
    }
}

void hfb_pass3d_retire(hfb_pass3d *pass, const hfb_uploads *uploads)
{
    for (size_t i = 0; i < uploads->count; i++) {
        const size_t slot = uploads->items[i].texture.slot;
        if (uploads->items[i].kind == HFB_UPLOAD_DESTROY && slot < pass->mesh_count) {
            pass->gl->DeleteBuffers(1, &pass->meshes[slot].buffer);
            pass->meshes[slot] = (gl_mesh){0};
        }
    }
}

static bool use_program(const hfb_gl *gl, GLuint *program, hfb_span vertex, hfb_span fragment,
                        hfb_error *error)
{
    if (*program == 0) {
        const hfb_program_desc desc = {"", hfb_shader_space_glsl, vertex, fragment};
        *program = hfb_gl_program(gl, &desc, error);
    }
    gl->UseProgram(*program);
    return *program != 0;
}

static void set_vector(const hfb_gl *gl, GLuint program, const char *name, hfb_vec3 v, float last)
{
    gl->Uniform4f(gl->GetUniformLocation(program, name), v.x, v.y, v.z, last);
}

static bool draw_sky(hfb_pass3d *pass, const hfb_frame *frame, const hfb_space *space,
                     hfb_error *error)
{
    const hfb_gl *gl = pass->gl;
    if (!use_program(gl, &pass->sky_program, hfb_shader_sky_vert, hfb_shader_sky_frag, error)) {
        return false;
    }
    const GLuint program = pass->sky_program;
    const hfb_lens *lens = &space->lens;
    const hfb_vec2 half = {(float)frame->width / 2, (float)frame->height / 2};
    const hfb_vec3 middle = {half.x - lens->centre.x, lens->centre.y - half.y, lens->focal};
    set_vector(gl, program, "middle", hfb_mat3_apply(&lens->axes, middle), 0);
    set_vector(gl, program, "to_right", hfb_v3_scale(lens->axes.x, half.x), 0);
    set_vector(gl, program, "to_top", hfb_v3_scale(lens->axes.y, half.y), 0);
    set_vector(gl, program, "above", hfb_gl_rgb(space->sky.above), 0);
    set_vector(gl, program, "below", hfb_gl_rgb(space->sky.below), 0);
    set_vector(gl, program, "horizon", hfb_gl_rgb(space->sky.horizon), space->opacity);
    gl->BindVertexArray(pass->empty_array);
    gl->DrawArraysInstanced(GL_TRIANGLES, 0, 3, 1);
    return true;
}

static void point_at_vector(const hfb_gl *gl, GLuint attribute, size_t stride, size_t offset)
{
    gl->VertexAttribPointer(attribute, 3, GL_FLOAT, GL_FALSE, (GLsizei)stride,
                            (const void *)offset);
}

static void draw_instances(const hfb_pass3d *pass, const gl_mesh *mesh, size_t first, size_t count)
{
    const hfb_gl *gl = pass->gl;
    gl->BindBuffer(GL_ARRAY_BUFFER, mesh->buffer);
    point_at_vector(gl, POSITION, sizeof(hfb_mesh_vertex), offsetof(hfb_mesh_vertex, position));
    point_at_vector(gl, NORMAL, sizeof(hfb_mesh_vertex), offsetof(hfb_mesh_vertex, normal));
    gl->BindBuffer(GL_ARRAY_BUFFER, pass->solid_buffer);
    const size_t start = first * sizeof(hfb_solid);
    for (GLuint i = 0; i < COLOR - PLACEMENT; i++) {
        point_at_vector(gl, PLACEMENT + i, sizeof(hfb_solid), start + i * sizeof(hfb_vec3));
    }
    gl->VertexAttribPointer(COLOR, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(hfb_solid),
                            (const void *)(start + offsetof(hfb_solid, color)));
    gl->DrawArraysInstanced(GL_TRIANGLES, 0, mesh->vertex_count, (GLsizei)count);
}

static void set_solid_uniforms(const hfb_gl *gl, GLuint program, const hfb_frame *frame,
                               const hfb_space *space)
{
    const hfb_mat4 matrix =
        hfb_lens_matrix(&space->lens, hfb_v2((float)frame->width, (float)frame->height));
    gl->UniformMatrix4fv(gl->GetUniformLocation(program, "to_clip"), 1, GL_FALSE,
                         matrix.columns[0]);
    const hfb_fog fog = space->fog;
    const float density = fog.end > fog.start ? 1 / (fog.end - fog.start) : 0;
    set_vector(gl, program, "light", space->light.toward, space->light.ambient);
    set_vector(gl, program, "fog_range", hfb_v3(fog.start, density, 0), 0);
    set_vector(gl, program, "fog_color", hfb_gl_rgb(fog.color), space->opacity);
}

static bool draw_solids(hfb_pass3d *pass, const hfb_frame *frame, const hfb_space *space,
                        hfb_error *error)
{
    const hfb_gl *gl = pass->gl;
    if (!use_program(gl, &pass->solid_program, hfb_shader_solid_vert, hfb_shader_solid_frag,
                     error)) {
        return false;
    }
    set_solid_uniforms(gl, pass->solid_program, frame, space);
    gl->BindVertexArray(pass->solid_array);
    gl->Enable(GL_DEPTH_TEST);
    gl->Enable(GL_CULL_FACE);
    gl->DepthMask(GL_TRUE);
    gl->Clear(GL_DEPTH_BUFFER_BIT);
    const size_t end = space->first_solid + space->solid_count;
    for (size_t first = space->first_solid, next = first; first < end; first = next) {
        const uint32_t slot = frame->solids[first].mesh.slot;
        while (next < end && frame->solids[next].mesh.slot == slot) {
            next++;
        }
        if (slot < pass->mesh_count && pass->meshes[slot].buffer != 0) {
            draw_instances(pass, &pass->meshes[slot], first, next - first);
        }
    }
    gl->DepthMask(GL_FALSE);
    gl->Disable(GL_CULL_FACE);
    return true;
}

bool hfb_pass3d_enter(hfb_pass3d *pass, const hfb_frame *frame, const hfb_space *space,
                      hfb_error *error)
{
    const hfb_gl *gl = pass->gl;
    const bool cyan = space->channels != HFB_RED_CHANNEL;
    gl->ColorMask(space->channels != HFB_CYAN_CHANNELS, cyan, cyan, GL_TRUE);
    (space->opacity < 1 ? gl->Enable : gl->Disable)(GL_BLEND);
    // A scene with no solids hides nothing, and so is spared the depth buffer.
    return (space->sky.horizon == 0 || draw_sky(pass, frame, space, error)) &&
           (space->solid_count == 0 || draw_solids(pass, frame, space, error));
}

void hfb_pass3d_leave(hfb_pass3d *pass)
{
    pass->gl->Disable(GL_DEPTH_TEST);
    pass->gl->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}
