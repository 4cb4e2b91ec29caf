use crate::cli::config;
use crate::cli::prelude::*;

const FORMAT: &str = "table[title='Credentialed Accounts'](status.yesno(yes='*', no=''):label=ACTIVE, account)";

/// List one active account: the property `account`, or else a made-up one
#[derive(clap::Args)]
pub struct Args {
    /// List the account only if it is this one
    #[arg(long, value_name = "ACCOUNT")]
    filter_account: Option<String>,

    #[command(flatten)]
    list: ListFlags,
}

impl Verb for Args {
    const EXAMPLE: &str = "gcloud auth list --filter=status:ACTIVE --format='value(account)'";

    fn run(self, cx: &Context) -> Result<()> {
        let account = config::effective(cx, config::ACCOUNT_PROPERTY)?;
        let account = account.filter(|account| self.filter_account.is_none_or(|wanted| wanted == *account));
        let record = account.map(|account| json!({ "account": account, "status": "ACTIVE" }));
        cx.list_printer(FORMAT, self.list)?.many(record).map(drop)
    }
}
