#pragma once

#include "core/causes/Cause.h"
#include "ui/common/Pane.h"
#include "ui/state/Background.h"

#include <QLineEdit>
#include <QTextBrowser>

namespace swordsim {

/// Tells why a signal has its value. A click on an operand asks the same of it, and adds a step to the chain.
class WhyPane : public Pane {
    Q_OBJECT

public:
    explicit WhyPane(Workbench& workbench);

    /// Starts a new chain at the present moment.
    void ask(const QString& source);
    const std::vector<Cause>& chain() const { return chain_; }

protected:
    void load(const Design& design) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addStep(std::size_t step, const std::string& source, const Moment& moment);
    void takeAnswer(std::size_t step, const Cause& cause);
    void follow(const QUrl& link);
    void showChain(const QString& lastWord = {});

    QLineEdit* field_ = new QLineEdit;
    QTextBrowser* page_ = new QTextBrowser;
    /// The view in which the first question was asked. The whole chain is about its history, even if later input has
    /// replaced that.
    ViewPtr asked_;
    std::vector<Cause> chain_;
    Background background_;
};

} // namespace swordsim
