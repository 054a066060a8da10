// The peer of `rigid` and `particles`: ODE's QuickStep with 10 iterations, sweep and prune, and 4
// contacts a pair.
#include "rigid.h"

#if HFB_HAS_ODE

#include <ode/ode.h>

#include "hfb/base/memory.h"

enum {
    MAX_CONTACTS = 4
};

// ODE keeps pointers into these.
typedef struct convex {
    dReal planes[4 * HFB_HULL_MAX_FACES];
    dReal points[3 * HFB_HULL_MAX_CORNERS];
    unsigned polygons[HFB_HULL_MAX_FACES + 2 * HFB_HULL_MAX_EDGES];
} convex;

typedef struct scene {
    dWorldID world;
    dSpaceID space;
    dJointGroupID contacts;
    convex hulls[RIGID_FORM_COUNT];
    dBodyID *bodies;
    uint32_t body_count;
    bool pulls;
} scene;

static void copy_vector(dReal *out, hfb_vec3 v)
{
    out[0] = v.x;
    out[1] = v.y;
    out[2] = v.z;
}

static void describe_hull(convex *out, const hfb_solid *hull)
{
    unsigned *next = out->polygons;
    for (uint32_t i = 0; i < hull->face_count; i++) {
        const hfb_hull_face *face = &hull->faces[i];
        copy_vector(&out->planes[4 * i], face->normal);
        out->planes[4 * i + 3] = face->offset;
        *next++ = face->count;
        for (uint32_t j = 0; j < face->count; j++) {
            *next++ = hull->loops[face->first + j];
        }
    }
    for (uint32_t i = 0; i < hull->corner_count; i++) {
        copy_vector(&out->points[3 * i], hull->corners[i]);
    }
}

static dGeomID make_geom(scene *self, const hfb_solid *solid, rigid_form form)
{
    if (form == RIGID_SPHERE) {
        return dCreateSphere(self->space, solid->radius);
    }
    if (form == RIGID_CUBE || form == RIGID_TOWER) {
        return dCreateBox(self->space, 2 * solid->extent.x, 2 * solid->extent.y,
                          2 * solid->extent.z);
    }
    const convex *hull = &self->hulls[form];
    return dCreateConvex(self->space, hull->planes, solid->face_count, hull->points,
                         solid->corner_count, hull->polygons);
}

static void add_body(scene *self, const hfb_solid *solid, const hfb_body *from)
{
    dGeomID geom = make_geom(self, solid, from->solid);
    if (from->mass > 0) {
        const hfb_mat3 *ease = &solid->inverse_inertia; // Diagonal, for these shapes.
        dBodyID body = dBodyCreate(self->world);
        dMass mass;
        dMassSetParameters(&mass, 1, 0, 0, 0, 1 / ease->x.x, 1 / ease->y.y, 1 / ease->z.z, 0, 0, 0);
        dBodySetMass(body, &mass);
        dBodySetLinearVel(body, from->velocity.x, from->velocity.y, from->velocity.z);
        dBodySetAngularVel(body, from->spin.x, from->spin.y, from->spin.z);
        dGeomSetBody(geom, body);
        self->bodies[self->body_count++] = body;
    }
    dGeomSetPosition(geom, from->position.x, from->position.y, from->position.z);
}

void *ode_create(const ode_desc *desc)
{
    const hfb_solid *solids = desc->solids;
    const hfb_body *bodies = desc->bodies;
    dInitODE();
    scene *self = hfb_alloc(1, sizeof *self);
    self->world = dWorldCreate();
    self->space = dSweepAndPruneSpaceCreate(NULL, dSAP_AXES_XZY);
    self->contacts = dJointGroupCreate(0);
    self->bodies = hfb_alloc(desc->count, sizeof(dBodyID));
    dWorldSetGravity(self->world, 0, -9.81f, 0);
    dWorldSetQuickStepNumIterations(self->world, 10);
    dCreatePlane(self->space, 0, 1, 0, 0);
    self->pulls = desc->pit == 0;
    if (!self->pulls) {
        dCreatePlane(self->space, 1, 0, 0, 0);
        dCreatePlane(self->space, 0, 0, 1, 0);
        dCreatePlane(self->space, -1, 0, 0, -desc->pit);
        dCreatePlane(self->space, 0, 0, -1, -desc->pit);
    }
    for (rigid_form form = 0; form < RIGID_FORM_COUNT; form++) {
        describe_hull(&self->hulls[form], &solids[form]);
    }
    for (uint32_t i = 0; i < desc->count; i++) {
        if (bodies[i].solid != RIGID_GROUND) {
            add_body(self, &solids[bodies[i].solid], &bodies[i]);
        }
    }
    return self;
}

static void join(void *context, dGeomID a, dGeomID b)
{
    const scene *self = context;
    if (dGeomGetBody(a) == NULL && dGeomGetBody(b) == NULL) {
        return;
    }
    dContact contacts[MAX_CONTACTS] = {0};
    const int count = dCollide(a, b, MAX_CONTACTS, &contacts[0].geom, sizeof(dContact));
    for (int i = 0; i < count; i++) {
        contacts[i].surface.mode = dContactApprox1;
        contacts[i].surface.mu = 0.5f;
        dJointAttach(dJointCreateContact(self->world, self->contacts, &contacts[i]),
                     dGeomGetBody(a), dGeomGetBody(b));
    }
}

void ode_step(void *context)
{
    scene *self = context;
    for (uint32_t i = 0; self->pulls && i < self->body_count; i++) {
        const dReal *at = dBodyGetPosition(self->bodies[i]);
        const hfb_vec3 pull = rigid_pull(hfb_v3((float)at[0], 0, (float)at[2]));
        dBodyAddForce(self->bodies[i], pull.x, 0, pull.z);
    }
    dSpaceCollide(self->space, self, join);
    dWorldQuickStep(self->world, 1.0f / 60);
    dJointGroupEmpty(self->contacts);
}

void ode_destroy(void *context)
{
    scene *self = context;
    if (self != NULL) {
        dJointGroupDestroy(self->contacts);
        dSpaceDestroy(self->space);
        dWorldDestroy(self->world);
        free(self->bodies);
        free(self);
        dCloseODE();
    }
}

#else

#include <stddef.h>

void *ode_create(const ode_desc *desc)
{
    (void)desc;
    return NULL;
}

void ode_step(void *context)
{
    (void)context;
}

void ode_destroy(void *context)
{
    (void)context;
}

#endif
