#include "ui/dialogs/MarkingMenu.h"

#include "ui/dialogs/ClaimsDialog.h"
#include "ui/dialogs/MarkingDialog.h"

#include <QMenu>

namespace swordsim {
namespace {

/// Each dialog is made when it is first needed.
class MarkingMenu : public QObject {
    Q_DECLARE_TR_FUNCTIONS(swordsim::MarkingMenu)

public:
    MarkingMenu(QMenu& menu, Workbench& workbench, Project& project, QWidget& window)
        : QObject(&window), workbench_(workbench), project_(project), window_(window) {
        menu.addAction(tr("Make a marking script…"), this, [this] { bringUp(claims()); });
        menu.addAction(tr("Mark a class…"), this, [this] { bringUp(marking()); });
    }

private:
    static void bringUp(QDialog& dialog) {
        dialog.show();
        dialog.raise();
        dialog.activateWindow();
    }

    ClaimsDialog& claims() {
        if (!claims_) {
            claims_ = new ClaimsDialog(workbench_, &window_);
            connect(claims_, &ClaimsDialog::saved, this, [this](const QString& path) { marking().setScript(path); });
        }
        return *claims_;
    }

    MarkingDialog& marking() {
        if (!marking_)
            marking_ = new MarkingDialog(workbench_, project_, &window_);
        return *marking_;
    }

    Workbench& workbench_;
    Project& project_;
    QWidget& window_;
    ClaimsDialog* claims_ = nullptr;
    MarkingDialog* marking_ = nullptr;
};

} // namespace

void addMarkingActions(QMenu& menu, Workbench& workbench, Project& project, QWidget& window) {
    new MarkingMenu(menu, workbench, project, window);
}

} // namespace swordsim
