#pragma once

#include "core/design/Manifest.h"

#include "core/files/Choices.h"
#include "core/files/ProjectFiles.h"

namespace swordsim {

/// What design.toml says about building a design. Paths are as written there. Whatever is empty is found out.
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
    std::optional<Quoted> constraints;
    std::map<std::string, Quoted> pins;
    std::map<std::string, std::string> memories;
    Parameters parameters;
    std::optional<Quoted> clockPort;
    std::optional<Quoted> speaker; ///< The output port that a speaker is plugged into.
    bool statesBaud = false;
    std::string fpgaTop;
    std::vector<Quoted> fpgaSources;
    std::vector<Rom> roms;
};

struct DesignFile {
    QString folder;
    QByteArray text;
    Manifest manifest;
    Recipe recipe;

    /// Reads `folder`/design.toml, as it is for a board that it has an [on] table for. Throws Error, with file and
    /// line.
    static DesignFile read(const QString& folder, const std::string& board = {});
    /// The same for a project, which may have no such file, with the choices in the place of what it says.
    static DesignFile readIn(ProjectFiles& files, const Choices& choices);

    /// The absolute path of a file that it names. Throws Error if there is no such file.
    QString locate(const Quoted& path, ProjectFiles& files) const;
};

/// The path of the folder's design.toml, in the letter case that it has if it is there.
QString designFileIn(const QString& folder);

} // namespace swordsim
