#pragma once

#include "core/engine/Manifest.h"

#include <QString>

namespace swordsim {

/// What design.toml says about building a design. Paths are as written there.
struct Recipe {
    struct Rom {
        enum class Format { Rgb444, Argb1444, Palette };
        Quoted picture;
        Quoted file;
        Format format = Format::Rgb444;
        std::vector<Quoted> palette;
    };

    Quoted top;
    std::vector<Quoted> sources;
    Quoted constraints;
    Quoted clockPort;
    std::string fpgaTop;
    std::vector<Quoted> fpgaSources;
    std::vector<Rom> roms;
};

struct DesignFile {
    QString folder;
    Manifest manifest;
    Recipe recipe;

    /// Reads `folder`/design.toml. Throws Error, with file and line.
    static DesignFile read(const QString& folder);
    /// The absolute path of a file that it names. Throws Error if there is no such file.
    QString locate(const Quoted& path) const;
};

} // namespace swordsim
