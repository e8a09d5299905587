#pragma once

#include "core/engine/Command.h"
#include "core/engine/View.h"

#include <QWidget>

namespace swordsim {

/// The logic analyzer.
class AnalyzerPane : public QWidget {
    Q_OBJECT

public:
    explicit AnalyzerPane(QWidget* parent = nullptr);

    /// Goes back to the default channels.
    void setDesign(const DesignPtr& design);
    void showView(const ViewPtr& view);
    /// `source` is an expression for Design::expression().
    void addChannel(const QString& source);

signals:
    void commandIssued(const swordsim::Command& command);

private:
    std::vector<std::string> sources_;
    ViewPtr view_;
};

} // namespace swordsim
