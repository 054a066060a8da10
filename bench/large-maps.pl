#!/usr/bin/env perl
# Usage: large-maps.pl FOLDER DROIDS_TILESET
# Writes maps at or near each game's limits, which nothing was tuned on.
use strict;
use warnings;

my ($folder, $tileset) = @ARGV;
srand 1;

sub save {
    my ($name, @parts) = @_;
    open my $file, '>:raw', "$folder/$name" or die "$folder/$name: $!\n";
    print {$file} @parts;
    close $file or die "$folder/$name: $!\n";
}

sub map_of {
    my ($orientation, $side, $tile_width, $tile_height, @inside) = @_;
    return (qq(<map orientation="$orientation" width="$side" height="$side" ),
        qq(tilewidth="$tile_width" tileheight="$tile_height">\n), @inside, "</map>\n");
}

sub object_at {
    my ($name, $x, $y, $inside) = @_;
    return qq(<object name="$name" type="$name" x="$x" y="$y">$inside</object>\n);
}

sub layer_of {
    my ($side, $tile_at) = @_;
    my @rows = map { my $y = $_; join ',', map { $tile_at->($_, $y) } 0 .. $side - 1 } 0 .. $side - 1;
    return (qq(<layer width="$side" height="$side"><data encoding="csv">), join(",\n", @rows),
        "</data></layer>\n");
}

sub write_td {
    my $road = join ' ', map { my $y = 800 * $_; $_ % 2 ? "10000,$y 0,$y" : "0,$y 10000,$y" } 0 .. 11;
    save 'road.tmx', map_of 'orthogonal', 256, 40, 40, '<objectgroup>',
        object_at('path', 20, 20, qq(<polyline points="$road"/>)), '</objectgroup>';
    save 'field.tmx', map_of 'orthogonal', 256, 40, 40, '<objectgroup>',
        object_at('spawn', 20, 20, '<point/>'), object_at('exit', 10220, 10220, '<point/>'),
        '</objectgroup>';
}

sub write_droids {
    my $side = 1024;
    my @foes = map { object_at 'scout', 64 * int(rand 500) + 560, 64 * int(rand 500) + 560, '' } 1 .. 2000;
    save 'deck.tmx', map_of 'isometric', $side, 64, 32, qq(<tileset firstgid="1" source="$tileset"/>),
        layer_of($side, sub {1}), layer_of($side, sub { $_[0] % 8 == 0 && $_[1] % 8 < 5 ? 3 : 0 }),
        '<objectgroup>', object_at('player', 48, 48, ''), @foes, '</objectgroup>';
}

# An 8-bit grey BMP of diagonal ridges.
sub write_heights {
    my $side   = 4097;
    my $stride = ($side + 3) & ~3;
    my $wave   = pack 'C*', map { 128 + 60 * sin($_ / 200) } 0 .. 2 * $stride;
    save 'hills.bmp', pack('a2 V3 V3 v2 V6', 'BM', 1078 + $stride * $side, 0, 1078, 40, $side, $side, 1, 8, (0) x 6),
        (map { pack 'C4', $_, $_, $_, 0 } 0 .. 255), map { substr $wave, $_, $stride } 0 .. $side - 1;
}

write_td;
write_droids;
write_heights;
