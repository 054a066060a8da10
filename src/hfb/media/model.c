#include "hfb/media/model.h"

#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/vec3.h"

typedef struct import {
    const char *path;
    const struct aiScene *scene;
    hfb_model *model;
    size_t triangles;
} import;

static void count_parts(import *job, const struct aiNode *node)
{
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        job->triangles += job->scene->mMeshes[node->mMeshes[i]]->mNumFaces;
        job->model->part_count++;
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        count_parts(job, node->mChildren[i]);
    }
}

static void read_material(const import *job, const struct aiMaterial *material,
                          hfb_model_part *part)
{
    struct aiColor4D color = {1, 1, 1, 1};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color);
    part->color = hfb_v3(color.r, color.g, color.b);
    struct aiString name;
    if (aiGetMaterialString(material, AI_MATKEY_TEXTURE(aiTextureType_DIFFUSE, 0), &name) ==
            aiReturn_SUCCESS &&
        name.length > 0 && name.data[0] != '*') {
        part->texture = hfb_path_resolve(job->path, name.data);
    }
}

static void widen_bounds(hfb_model *model, hfb_vec3 p)
{
    model->low =
        hfb_v3(fminf(model->low.x, p.x), fminf(model->low.y, p.y), fminf(model->low.z, p.z));
    model->high =
        hfb_v3(fmaxf(model->high.x, p.x), fmaxf(model->high.y, p.y), fmaxf(model->high.z, p.z));
}

static void read_points(hfb_model *model, const struct aiMesh *mesh, const struct aiMatrix4x4 *m,
                        hfb_model_part *part)
{
    const hfb_mat3 turn = {{m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}};
    part->point_count = mesh->mNumVertices;
    part->points = hfb_arena_alloc(&model->arena, part->point_count, sizeof *part->points);
    part->normals = hfb_arena_alloc(&model->arena, part->point_count, sizeof *part->normals);
    part->uvs = hfb_arena_alloc(&model->arena, part->point_count, sizeof *part->uvs);
    for (uint32_t i = 0; i < part->point_count; i++) {
        const struct aiVector3D *point = &mesh->mVertices[i];
        part->points[i] = hfb_v3_add(hfb_mat3_apply(&turn, hfb_v3(point->x, point->y, point->z)),
                                     hfb_v3(m->a4, m->b4, m->c4));
        widen_bounds(model, part->points[i]);
        if (mesh->mNormals != NULL) {
            const struct aiVector3D *n = &mesh->mNormals[i];
            part->normals[i] = hfb_v3_unit(hfb_mat3_apply(&turn, hfb_v3(n->x, n->y, n->z)));
        }
        if (mesh->mTextureCoords[0] != NULL) {
            part->uvs[i] = hfb_v2(mesh->mTextureCoords[0][i].x, 1 - mesh->mTextureCoords[0][i].y);
        }
    }
}

static void read_triangles(hfb_arena *arena, const struct aiMesh *mesh, hfb_model_part *part)
{
    part->corners = hfb_arena_alloc(arena, 3 * (size_t)mesh->mNumFaces, sizeof *part->corners);
    for (unsigned i = 0; i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        for (unsigned corner = 0; face->mNumIndices == 3 && corner < 3; corner++) {
            part->corners[3 * part->triangle_count + corner] = face->mIndices[corner];
        }
        part->triangle_count += face->mNumIndices == 3;
    }
}

static void read_node(const import *job, const struct aiNode *node, struct aiMatrix4x4 transform)
{
    hfb_model *model = job->model;
    aiMultiplyMatrix4(&transform, &node->mTransformation);
    for (unsigned i = 0; i < node->mNumMeshes; i++) {
        const struct aiMesh *mesh = job->scene->mMeshes[node->mMeshes[i]];
        hfb_model_part *part = &model->parts[model->part_count++];
        read_points(model, mesh, &transform, part);
        read_triangles(&model->arena, mesh, part);
        read_material(job, job->scene->mMaterials[mesh->mMaterialIndex], part);
    }
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        read_node(job, node->mChildren[i], transform);
    }
}

// Assimp takes a second over each million faces, so those of the tersest format are counted first.
static bool check_obj_faces(const char *path, const hfb_buffer *bytes, hfb_error *error)
{
    size_t faces = 0;
    for (size_t i = 0; i + 2 < bytes->size; i++) {
        faces += memcmp(&bytes->data[i], "\nf ", 3) == 0;
    }
    return faces <= HFB_MODEL_MAX_TRIANGLES ||
           hfb_fail(error, path, 0, "the model has %zu faces; give it 1 to %d triangles", faces,
                    HFB_MODEL_MAX_TRIANGLES);
}

static bool read_scene(import *job, hfb_error *error)
{
    hfb_model *model = job->model;
    count_parts(job, job->scene->mRootNode);
    if (job->triangles == 0 || job->triangles > HFB_MODEL_MAX_TRIANGLES) {
        return hfb_fail(error, job->path, 0, "the model has %zu triangles; give it 1 to %d",
                        job->triangles, HFB_MODEL_MAX_TRIANGLES);
    }
    model->mesh_count = job->scene->mNumMeshes;
    for (unsigned i = 0; i < job->scene->mNumMeshes; i++) {
        model->face_count += job->scene->mMeshes[i]->mNumFaces;
    }
    model->parts = hfb_arena_alloc(&model->arena, model->part_count, sizeof *model->parts);
    model->part_count = 0;
    model->low = hfb_v3(INFINITY, INFINITY, INFINITY);
    model->high = hfb_v3_scale(model->low, -1);
    struct aiMatrix4x4 identity;
    aiIdentityMatrix4(&identity);
    read_node(job, job->scene->mRootNode, identity);
    const float size = hfb_v3_distance(model->low, model->high);
    return (size > 0 && size < INFINITY) || hfb_fail(error, job->path, 0, "the model has no size");
}

bool hfb_model_load(const char *path, hfb_model *model, hfb_error *error)
{
    // Read here first only for its errors: Assimp opens it again, with the files that it names.
    hfb_buffer bytes = {0};
    const bool readable = hfb_file_read(path, HFB_MODEL_MAX_BYTES, &bytes, error) &&
                          (!hfb_path_is(path, ".obj") || check_obj_faces(path, &bytes, error));
    hfb_buffer_free(&bytes);
    if (!readable) {
        return false;
    }
    const unsigned steps = aiProcess_Triangulate | aiProcess_JoinIdenticalVertices |
                           aiProcess_GenSmoothNormals | aiProcess_ValidateDataStructure;
import job = {.path = path, .scene = aiImportFile(path, steps), .model = model };
    const bool loaded =
        job.scene != NULL && job.scene->mRootNode != NULL
            ? read_scene(&job, error)
            : hfb_fail(error, path, 0, "this model cannot be read (%s)", aiGetErrorString());
    aiReleaseImport(job.scene);
    return loaded;
}

void hfb_model_free(hfb_model *model)
{
    hfb_arena_free(&model->arena);
}
