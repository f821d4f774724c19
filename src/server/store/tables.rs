//! Copies every row from one database to another, of either kind.

use super::location::problem;
use super::{rows, schema};
use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{
    AnyConnection, AssertSqlSafe, Connection, Executor, Row, query, query_as, query_scalar,
};

pub struct Table {
    pub name: String,
    /// Each column's name and type.
    columns: Vec<(String, String)>,
}

/// The tables of a version of the schema, as its own migrations make them.
pub async fn tables_of(version: usize) -> sqlx::Result<Vec<Table>> {
    let mut model = AnyConnection::connect("sqlite::memory:").await?;
    schema::migrate_to(&mut model, version).await?;
    let names = query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
    let mut tables = Vec::new();
    for name in names.fetch_all(&mut model).await? {
        let columns = query_as("SELECT name, type FROM pragma_table_info($1)").bind(&name);
        tables.push(Table { columns: columns.fetch_all(&mut model).await?, name });
    }
    Ok(tables)
}

/// Makes the tables in `target`, and fills them. Each side must be in a transaction.
pub async fn copy_all(source: &mut AnyConnection, target: &mut AnyConnection) -> sqlx::Result<()> {
    let version = schema::version(source).await?;
    schema::migrate_to(target, version).await?;
    for table in tables_of(version).await? {
        let named = |cause| problem(format!("the table {}: {cause}", table.name));
        table.copy(source, target).await.map_err(named)?;
    }
    Ok(())
}

impl Table {
    async fn copy(
        &self,
        source: &mut AnyConnection,
        target: &mut AnyConnection,
    ) -> sqlx::Result<()> {
        let names: Vec<&str> = self.columns.iter().map(|(name, _)| name.as_str()).collect();
        let (table, names) = (&self.name, names.join(", "));
        // A migration puts a first row in some tables.
        target.execute(AssertSqlSafe(format!("DELETE FROM {table}"))).await?;
        let select = query(AssertSqlSafe(format!("SELECT {names} FROM {table}")));
        let mut batches = select.fetch(source).try_chunks(rows::BATCH);
        while let Some(batch) = batches.try_next().await.map_err(|failure| failure.1)? {
            let values = rows::placeholders(batch.len(), self.columns.len());
            let insert =
                query(AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES {values}")));
            let insert = batch.iter().try_fold(insert, |insert, row| self.bind(insert, row))?;
            insert.execute(&mut *target).await?;
        }
        Ok(())
    }

    fn bind(&self, insert: rows::Query, row: &AnyRow) -> sqlx::Result<rows::Query> {
        self.columns.iter().enumerate().try_fold(insert, |insert, (index, (_, kind))| {
            Ok(match kind.as_str() {
                "TEXT" => insert.bind(row.try_get::<Option<String>, _>(index)?),
                "BIGINT" => insert.bind(row.try_get::<Option<i64>, _>(index)?),
                _ => insert.bind(row.try_get::<Option<f64>, _>(index)?),
            })
        })
    }
}
