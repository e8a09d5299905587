#pragma once

#include "core/xilinx/CoreContext.h"

namespace swordsim {

/// A .bd of Vivado's IP integrator. Every name in it is fit to go into Verilog.
struct BlockDesign {
    struct Port {
        QString name;
        QString direction; ///< As in Verilog.
        int left = 0;
        int right = 0;
    };

    struct Cell {
        QString name;
        int line = 0;
        Descriptor core; ///< What the block design itself says of it, which leaves out all default settings.
        int sheet = -1;  ///< If it is a group of cells and no core.
    };

    struct Net {
        int line = 0;
        /// Each is a cell and its port, or no cell and a port of the sheet. The driver comes first.
        std::vector<std::pair<QString, QString>> ends;
    };

    /// The whole design, or a group of cells in it.
    struct Sheet {
        std::vector<Port> ports;
        std::vector<Cell> cells;
        std::vector<Net> nets;
    };

    /// JSON, or the XML of Vivado until 2018. Throws Error, with `file` and the line.
    static BlockDesign parse(const QByteArray& text, const QString& file);

    /// A module named like the file, whose statements stand on the lines of what they come from. It adds the small
    /// helpers that have no descriptor to `context`. Throws Error for what cannot be simulated.
    QString verilog(CoreContext& context, bool needsWrapper) const;

    QString file;
    std::vector<Sheet> sheets; ///< The whole design comes first.
    int lineOfBus = 0;         ///< Of a connection by an interface, such as AXI, if there is any.
};

} // namespace swordsim
