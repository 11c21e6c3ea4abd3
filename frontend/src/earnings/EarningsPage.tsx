export default function EarningsPage({ campaign }: { campaign: string }) {
  return (
    <div className="page">
      <h1>{campaign}</h1>
    </div>
  );
}
