-- For wrk: signs a new score for every request. Its arguments are the secret and a nonce prefix.
local ffi = require("ffi")
ffi.cdef("unsigned char *MD5(const char *text, size_t size, unsigned char *digest);")
local crypto = ffi.load("libcrypto.so.3")
local digest = ffi.new("unsigned char[16]")
local secret, prefix
local count = 0

function init(args)
    secret, prefix = args[1], args[2]
end

local function md5(text)
    crypto.MD5(text, #text, digest)
    local words = ffi.cast("int32_t *", digest)
    local function hex(i)
        return bit.tohex(bit.bswap(words[i]))
    end
    return hex(0) .. hex(1) .. hex(2) .. hex(3)
end

function request()
    count = count + 1
    local name, score, nonce = "sender" .. math.random(1000), math.random(1e9), prefix .. count
    local hash = md5(table.concat({ "default", name, score, nonce, secret }, "\n"))
    return ("GET /submit?name=%s&score=%d&nonce=%s&hash=%s HTTP/1.1\r\nHost: bench\r\n\r\n")
        :format(name, score, nonce, hash)
end
