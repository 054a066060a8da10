// Builds the tree from libxml2's events. Its own tree would lose line numbers past 65535.
#include "hfb/formats/xml_internal.h"

#include <libxml/globals.h>
#include <libxml/parser.h>
#include <stdlib.h>
#include <string.h>

#include "hfb/base/file.h"
#include "hfb/base/text.h"

// libxml2 gives each attribute as five pointers.
enum {
    ATTRIBUTE_NAME = 0,
    ATTRIBUTE_PREFIX = 1,
    ATTRIBUTE_VALUE = 3,
    ATTRIBUTE_VALUE_END = 4,
    ATTRIBUTE_FIELDS = 5,
};

#if LIBXML_VERSION >= 21200
typedef const xmlError library_error;
#else
typedef xmlError library_error;
#endif

typedef struct builder {
    hfb_xml *xml;
    xmlParserCtxt *parser;
    hfb_reader input;
    hfb_node *open; // The innermost element that has not ended.
    int depth;
    uint32_t nodes;
    hfb_buffer text; // That of every open element, the outermost first.
    size_t text_starts[HFB_XML_MAX_DEPTH];
} builder;

// Before any thread starts, as libxml2 asks.
__attribute__((constructor)) static void start_library(void)
{
    xmlInitParser();
}

static int current_line(const builder *build)
{
    return build->parser != NULL && build->parser->input != NULL ? build->parser->input->line : 1;
}

static void refuse_over(builder *build, int limit, const char *what)
{
    hfb_xml_fault_at(build->xml, current_line(build), "too many %s; the limit is %d", what, limit);
}

// libxml2 takes quadratic time over attributes and names, so they are counted as it asks for more.
static int give_input(void *context, char *out, int room)
{
    builder *build = context;
    const xmlParserCtxt *parser = build->parser;
    enum {
        SLACK = 4 * ATTRIBUTE_FIELDS // Its tables grow by doubling.
    };
    if (parser != NULL && HFB_MAX(parser->maxatts, parser->nsNr) > SLACK * HFB_XML_MAX_ATTRIBUTES) {
        refuse_over(build, HFB_XML_MAX_ATTRIBUTES, "attributes");
    }
    if (parser != NULL && xmlDictSize(parser->dict) > HFB_XML_MAX_NAMES) {
        refuse_over(build, HFB_XML_MAX_NAMES, "different names");
    }
    const size_t size = build->xml->faulted ? 0 : HFB_MIN((size_t)room, build->input.rest.size);
    memcpy(out, hfb_read_bytes(&build->input, size).data, size);
    return (int)size;
}

static void on_error(void *context, library_error *error)
{
    builder *build = context;
    if (error->level < XML_ERR_ERROR) {
        return;
    }
    const int line = error->line > 0 ? error->line : current_line(build);
    const char *message = error->message != NULL ? error->message : "";
    if (error->code == XML_ERR_DOCUMENT_EMPTY) {
        hfb_xml_fault_at(build->xml, line, "there is no XML here; is it the right file?");
    } else if (error->code == XML_ERR_TAG_NOT_FINISHED && build->depth > 0) {
        hfb_xml_fault_at(build->xml, line,
                         "the file ends inside the <%.60s> of line %d; is it cut short?",
                         build->open->name.text, build->open->name.line);
    } else if (error->code == XML_ERR_NAME_REQUIRED && strstr(message, "EntityRef") != NULL) {
        hfb_xml_fault_at(build->xml, line, "XML has no bare \"&\"; write \"&amp;\"");
    } else if (strstr(message, "Huge input") != NULL) {
        hfb_xml_fault_at(build->xml, line, "a value or comment is too long; the limit is 10 MB");
    } else {
        hfb_xml_fault_at(build->xml, line, "this is not well-formed XML: %.*s",
                         (int)strcspn(message, "\n"), message);
    }
}

// Old Tiled maps name a DTD, which is never fetched. Declarations in the file itself are refused,
// so no entity can be defined, and none can read a file or blow up.
static void on_doctype(void *context, const xmlChar *name, const xmlChar *id, const xmlChar *uri)
{
    (void)name;
    (void)id;
    (void)uri;
    builder *build = context;
    if (*build->parser->input->cur == '[') {
        hfb_xml_fault_at(build->xml, current_line(build),
                         "a DOCTYPE may not declare entities or anything else; remove it");
        xmlStopParser(build->parser);
    }
}

// NULL once there is a fault.
static hfb_node *add_node(builder *build, const char *name)
{
    if (++build->nodes > HFB_XML_MAX_NODES) {
        refuse_over(build, HFB_XML_MAX_NODES, "elements");
    }
    return build->xml->faulted ? NULL : hfb_xml_append_node(build->open, name);
}

// "prefix:name", or whichever of the two there is.
static const char *keep_name(hfb_xml *xml, const void *prefix, const void *name)
{
    if (prefix == NULL || name == NULL) {
        return hfb_arena_text(&xml->arena, name != NULL ? name : prefix);
    }
    const size_t size = strlen(prefix) + strlen(name) + 2;
    return hfb_text_format(hfb_arena_alloc(&xml->arena, size, 1), size, "%s:%s",
                           (const char *)prefix, (const char *)name);
}

// Puts it in front of the node's others.
static hfb_xml_attribute *add_attribute(hfb_node *node, const char *name, const xmlChar *value,
                                        size_t length)
{
    if (hfb_xml_find_attribute(node, name) != NULL) {
        hfb_xml_fault(node, "<%.60s> has \"%.60s\" twice; keep one", node->name.text, name);
    }
    hfb_xml_attribute *attribute = hfb_arena_alloc(&node->xml->arena, 1, sizeof *attribute);
    attribute->name = (hfb_xml_label){.text = name, .line = node->name.line};
    attribute->value = hfb_xml_keep_trimmed(node->xml, (const char *)value, length);
    attribute->next = node->attributes;
    node->attributes = attribute;
    return attribute;
}

// The parser stands at the end of the start tag, so this walks back to the "<". It fills `lines`
// with the line of each attribute's value, the last one first, and returns the tag's own line.
static int find_lines(const builder *build, int lines[HFB_XML_MAX_ATTRIBUTES])
{
    const xmlParserInput *input = build->parser->input;
    int line = input->line;
    int count = 0;
    xmlChar quote = 0;
    for (const xmlChar *at = input->cur; at > input->base && *at != '<'; at--) {
        line -= *at == '\n';
        if (quote == 0 && (*at == '"' || *at == '\'')) {
            quote = *at;
        } else if (*at == quote && quote != 0 && count < HFB_XML_MAX_ATTRIBUTES) {
            quote = 0;
            lines[count++] = line;
        }
    }
    while (count < HFB_XML_MAX_ATTRIBUTES) {
        lines[count++] = line;
    }
    return line;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int space_count, const xmlChar **spaces, int count, int defaulted,
                     const xmlChar **attributes)
{
    (void)uri;
    (void)defaulted;
    builder *build = context;
    if (build->depth == HFB_XML_MAX_DEPTH) {
        refuse_over(build, HFB_XML_MAX_DEPTH, "elements inside one another");
    }
    if (count + space_count > HFB_XML_MAX_ATTRIBUTES) {
        refuse_over(build, HFB_XML_MAX_ATTRIBUTES, "attributes");
    }
    hfb_node *node = add_node(build, keep_name(build->xml, prefix, name));
    if (node == NULL) {
        return;
    }
    int lines[HFB_XML_MAX_ATTRIBUTES];
    node->name.line = find_lines(build, lines);
    for (int i = count - 1; i >= 0; i--) {
        const xmlChar **field = attributes + i * ATTRIBUTE_FIELDS;
        const char *full = keep_name(build->xml, field[ATTRIBUTE_PREFIX], field[ATTRIBUTE_NAME]);
        const size_t length = (size_t)(field[ATTRIBUTE_VALUE_END] - field[ATTRIBUTE_VALUE]);
        add_attribute(node, full, field[ATTRIBUTE_VALUE], length)->name.line = lines[count - 1 - i];
    }
    for (int i = space_count - 1; i >= 0; i--) { // Kept for writing back; no loader asks for them.
        const xmlChar **field = spaces + i * 2;
        const char *full = keep_name(build->xml, "xmlns", field[0]);
        add_attribute(node, full, field[1], (size_t)xmlStrlen(field[1]))->name.read = true;
    }
    build->text_starts[build->depth++] = build->text.size;
    build->open = node;
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name;
    (void)prefix;
    (void)uri;
    builder *build = context;
    if (build->xml->faulted) {
        return;
    }
    const size_t start = build->text_starts[--build->depth];
    if (build->text.size > start) {
        const char *text = (const char *)build->text.data + start;
        build->open->content = hfb_xml_keep_trimmed(build->xml, text, build->text.size - start);
        build->text.size = start;
    }
    build->open = build->open->parent;
}

static void on_text(void *context, const xmlChar *text, int length)
{
    builder *build = context;
    hfb_node *node = build->open;
    int start = 0;
    if (node->content_line == 0) {
        while (start < length && strchr(HFB_XML_SPACES, text[start]) != NULL) {
            start++;
        }
        if (start == length) {
            return;
        }
        node->content_line = current_line(build); // Which is that of the text's end.
        for (int i = start; i < length; i++) {
            node->content_line -= text[i] == '\n';
        }
        node->content_line = HFB_MAX(node->content_line, node->name.line);
    }
    hfb_write_bytes(&build->text, text + start, (size_t)(length - start));
}

static void keep_markup(builder *build, const char *open, const xmlChar *name, const xmlChar *text,
                        const char *close)
{
    hfb_node *node = add_node(build, NULL);
    if (node != NULL) {
        const size_t size = (size_t)xmlStrlen(name) + (size_t)xmlStrlen(text) + sizeof "<!-- -->";
        node->content =
            hfb_text_format(hfb_arena_alloc(&build->xml->arena, size, 1), size, "%s%s%s%s%s", open,
                            (const char *)name, text != NULL ? " " : "",
                            text != NULL ? (const char *)text : "", close);
    }
}

static void on_comment(void *context, const xmlChar *text)
{
    keep_markup(context, "<!--", text, NULL, "-->");
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *text)
{
    keep_markup(context, "<?", target, text, "?>");
}

static void run_parser(builder *build)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .internalSubset = on_doctype,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .serror = on_error,
    };
    // Faults of encoding skip the parser's handler and go to the thread's, which would print them.
    const xmlStructuredErrorFunc old_handler = xmlStructuredError;
    void *old_context = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(build, on_error);

    build->parser =
        xmlCreateIOParserCtxt(&handler, build, give_input, NULL, build, XML_CHAR_ENCODING_NONE);
    if (build->parser == NULL) {
        abort(); // Out of memory.
    }
    // NOENT turns "&amp;" in attributes into "&". Only the five built-in entities can exist.
    xmlCtxtUseOptions(build->parser, XML_PARSE_NONET | XML_PARSE_NOENT);
    if (xmlParseDocument(build->parser) != 0 || build->depth > 0) {
        hfb_xml_fault_at(build->xml, current_line(build), "this is not well-formed XML");
    }
    xmlFreeParserCtxt(build->parser);
    xmlSetStructuredErrorFunc(old_context, old_handler);
}

// Parsing as far as these limits takes seconds and a gigabyte, and counting marks takes neither.
// It suits UTF-8 and UTF-16; in a stranger encoding the parser's own count stops the elements.
static bool check_bulk(hfb_span bytes, const char *file, hfb_error *error)
{
    const char *text = bytes.data;
    size_t tags = 0;
    size_t values = 0;
    for (size_t i = 0; i + 2 < bytes.size; i++) {
        tags += text[i] == '<' && text[i + 1 + (text[i + 1] == '\0')] != '/';
        values += text[i] == '=';
        if (HFB_MAX(tags, values) > HFB_XML_MAX_NODES) {
            return hfb_fail(error, file, 0, "too many %s; the limit is %d",
                            tags > values ? "elements" : "attributes in all", HFB_XML_MAX_NODES);
        }
    }
    return true;
}

hfb_xml *hfb_xml_parse(hfb_span bytes, const char *file, hfb_error *error)
{
    if (bytes.size > HFB_XML_MAX_BYTES) {
        hfb_error_set(error, file, 0, "the file has %zu bytes; the limit is %d", bytes.size,
                      HFB_XML_MAX_BYTES);
        return NULL;
    }
    if (bytes.size > HFB_XML_MAX_NODES && !check_bulk(bytes, file, error)) {
        return NULL;
    }
    hfb_xml *xml = hfb_xml_create_empty(file);
    builder build = {.xml = xml, .input = {.rest = bytes}, .open = &xml->top};
    run_parser(&build);
    hfb_buffer_free(&build.text);
    if (!hfb_xml_check(xml, error)) {
        hfb_xml_free(xml);
        return NULL;
    }
    return xml;
}

hfb_xml *hfb_xml_load(const char *path, hfb_error *error)
{
    hfb_buffer bytes = {0};
    hfb_xml *xml = hfb_file_read(path, HFB_XML_MAX_BYTES, &bytes, error)
                       ? hfb_xml_parse(hfb_buffer_span(&bytes), path, error)
                       : NULL;
    hfb_buffer_free(&bytes);
    return xml;
}
