#pragma once

#include "ui/common/Pane.h"

namespace swordsim {

/// The schematic of one instance, with the values of the present moment.
class SchematicPane : public Pane {
    Q_OBJECT

public:
    explicit SchematicPane(Workbench& workbench);

public slots:
    /// The empty path stands for the top.
    void showInstance(const QString& path);

private:
    QString path_;
};

} // namespace swordsim
