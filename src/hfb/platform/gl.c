#include "hfb/platform/gl_internal.h"

#include <string.h>

#include <SDL.h>

#include "hfb/base/memory.h"

bool hfb_gl_load(hfb_gl *gl, hfb_error *error)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {
#define ENTRY(type, name) {"gl" #name, offsetof(hfb_gl, name)},
        HFB_GL_FUNCTIONS(ENTRY)
#undef ENTRY
    };
    for (size_t i = 0; i < HFB_COUNT(functions); i++) {
        void *address = SDL_GL_GetProcAddress(functions[i].name);
        if (address == NULL) {
            return hfb_fail(error, NULL, 0,
                            "the graphics driver has no %s; it must support OpenGL 3.3",
                            functions[i].name);
        }
        memcpy((char *)gl + functions[i].offset, &address, sizeof address);
    }
    return true;
}

hfb_vec3 hfb_gl_rgb(hfb_color color)
{
    return (hfb_vec3){(float)(color >> 24) / 255, (float)(color >> 16 & 0xff) / 255,
                      (float)(color >> 8 & 0xff) / 255};
}

static bool attach(const hfb_gl *gl, GLuint program, GLenum stage, const hfb_program_desc *desc,
                   hfb_error *error)
{
    const hfb_span own = stage == GL_VERTEX_SHADER ? desc->vertex : desc->fragment;
    const char *texts[] = {"#version 330 core\nprecision highp float;\n", desc->defines,
                           desc->common.data, own.data};
    const GLint sizes[] = {-1, -1, (GLint)desc->common.size, (GLint)own.size};
    const GLuint shader = gl->CreateShader(stage);
    gl->ShaderSource(shader, HFB_COUNT(texts), texts, sizes);
    gl->CompileShader(shader);
    GLint compiled = GL_FALSE;
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    char log[sizeof error->message] = "";
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    gl->AttachShader(program, shader);
    gl->DeleteShader(shader);
    return compiled || hfb_fail(error, NULL, 0, "the graphics driver refused a shader: %s", log);
}

GLuint hfb_gl_program(const hfb_gl *gl, const hfb_program_desc *desc, hfb_error *error)
{
    const GLuint program = gl->CreateProgram();
    if (!attach(gl, program, GL_VERTEX_SHADER, desc, error) ||
        !attach(gl, program, GL_FRAGMENT_SHADER, desc, error)) {
        return 0;
    }
    gl->LinkProgram(program);
    GLint linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[sizeof error->message] = "";
        gl->GetProgramInfoLog(program, sizeof log, NULL, log);
        hfb_error_set(error, NULL, 0, "the graphics driver refused a program: %s", log);
        return 0;
    }
    return program;
}
