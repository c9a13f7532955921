import {
  Accordion,
  AccordionDetails,
  AccordionSummary,
  Autocomplete,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormControlLabel,
  FormLabel,
  Icon,
  IconButton,
  Menu,
  MenuItem,
  Radio,
  RadioGroup,
  Slider,
  Switch,
  TextField,
} from '@mui/material';
import { useState } from 'react';
import { mount, useProbedState } from '../react-page.js';

const APPROVERS = ['Anneke Visser', 'Daniel Okafor', 'Daniel Reyes', 'Priya Nair', 'Tomás Silva'];
const CATEGORIES = ['Meals', 'Lodging', 'Ground transport', 'Office supplies', 'Training'];

function Expenses() {
  const [state, set] = useProbedState({
    merchant: '',
    amount: '',
    category: 'Meals',
    approver: null,
    purpose: '',
    paidWith: 'Company card',
    billable: false,
    receipt: true,
    share: 50,
    centre: '',
    discarding: false,
  });
  const [anchor, setAnchor] = useState(null);
  const text = (key) => ({
    size: 'small',
    value: state[key],
    onChange: (event) => set(key)(event.target.value),
  });
  const toggle = (key) => ({ checked: state[key], onChange: (_, on) => set(key)(on) });
  const closeDialog = () => set('discarding')(false);
  return (
    <>
      <header className="bar">
        <h1>New expense claim</h1>
        <IconButton onClick={() => P.did('print')}>
          <Icon>print</Icon>
        </IconButton>
        <IconButton onClick={() => P.did('notifications')}>
          <Icon>notifications</Icon>
        </IconButton>
        <IconButton
          aria-label="More actions"
          aria-haspopup="true"
          onClick={(event) => setAnchor(event.currentTarget)}
        >
          <Icon>more_vert</Icon>
        </IconButton>
        <Menu anchorEl={anchor} open={!!anchor} onClose={() => setAnchor(null)}>
          {['Duplicate claim', 'Export as PDF', 'View history'].map((name) => (
            <MenuItem
              key={name}
              onClick={() => {
                P.did(name);
                setAnchor(null);
              }}
            >
              {name}
            </MenuItem>
          ))}
        </Menu>
      </header>
      <div className="columns">
        <div className="stack">
          <TextField label="Merchant" required {...text('merchant')} />
          <TextField label="Amount (USD)" type="number" required {...text('amount')} />
          <TextField label="Category" select {...text('category')}>
            {CATEGORIES.map((name) => (
              <MenuItem key={name} value={name}>
                {name}
              </MenuItem>
            ))}
          </TextField>
          <Autocomplete
            size="small"
            options={APPROVERS}
            value={state.approver}
            onChange={(_, name) => set('approver')(name)}
            renderInput={(props) => <TextField {...props} label="Approver" />}
          />
          <TextField label="Business purpose" multiline rows={3} {...text('purpose')} />
        </div>
        <div className="stack">
          <FormLabel id="paid-with">Paid with</FormLabel>
          <RadioGroup
            row
            aria-labelledby="paid-with"
            value={state.paidWith}
            onChange={(_, name) => set('paidWith')(name)}
          >
            {['Company card', 'Personal card', 'Cash'].map((name) => (
              <FormControlLabel key={name} value={name} label={name} control={<Radio />} />
            ))}
          </RadioGroup>
          <FormControlLabel
            label="Billable to client"
            control={<Switch {...toggle('billable')} />}
          />
          <FormControlLabel
            label="I have a receipt"
            control={<Checkbox {...toggle('receipt')} />}
          />
          <span id="share">Business share (%)</span>
          <Slider
            aria-labelledby="share"
            step={5}
            valueLabelDisplay="auto"
            value={state.share}
            onChange={(_, share) => set('share')(share)}
          />
          <Accordion>
            <AccordionSummary expandIcon={<Icon>expand_more</Icon>}>
              Accounting details
            </AccordionSummary>
            <AccordionDetails>
              <TextField label="Cost centre" {...text('centre')} />
            </AccordionDetails>
          </Accordion>
        </div>
      </div>
      <footer className="bar">
        <Button
          variant="contained"
          disabled={!state.merchant || !state.amount}
          onClick={() => P.did('submit')}
        >
          Submit claim
        </Button>
        <Button onClick={() => P.did('draft')}>Save draft</Button>
        <Button color="error" onClick={() => set('discarding')(true)}>
          Discard
        </Button>
      </footer>
      <Dialog open={state.discarding} onClose={closeDialog}>
        <DialogTitle>Discard this claim?</DialogTitle>
        <DialogContent>What you entered will be lost.</DialogContent>
        <DialogActions>
          <Button onClick={closeDialog}>Keep editing</Button>
          <Button
            color="error"
            onClick={() => {
              P.did('discard');
              closeDialog();
            }}
          >
            Discard
          </Button>
        </DialogActions>
      </Dialog>
    </>
  );
}

mount(Expenses);
